// What is left of a closed table: enough for its link to say so, and to lead on to its results or its replay.
import type { Game } from 'boardgame.io';
import { InitializeGame } from 'boardgame.io/internal';
import { MATCH_PLAYERS, President } from '@/game/table/definition';
import { ANONYMOUS } from '@/game/table/player-names';
import { isSharedReplay } from '@/game/table/queries';
import { type BriefSettings, withDefaultSettings } from '@/game/table/settings';
import { newTable, type Person, type Table } from '@/game/table/table';
import { briefSettings } from './brief';
import type { Match } from './match';

/** It is stored in place of the match. */
export interface Remains {
  stateId: number;
  remains: Pick<Table, 'policy'> & Partial<Omit<Table, 'settings'>> & { settings: BriefSettings };
}

function nameless(person: Person): Person {
  return { ...person, name: ANONYMOUS, nameKey: person.id };
}

/** Where spectators are shut out, only those who were there may see that it has closed. */
function admitted({ settings, chairs, attendees }: Table): Partial<Table> {
  if (settings.spectators) return {};

  return {
    chairs: chairs.map((occupant) => (occupant?.kind === 'person' ? nameless(occupant) : null)),
    attendees: attendees.map(nameless),
  };
}

export function remainsOf({ state: { G: table, _stateID } }: Match): Remains {
  const { settings, policy, removed, series, together } = table;

  return {
    stateId: _stateID + 1,
    remains: {
      settings: briefSettings(settings),
      policy,
      removed,
      series: series && { ...series, standings: [], ranking: [] },
      ...(isSharedReplay(table) && { together }),
      ...admitted(table),
    },
  };
}

export function matchOfRemains({ stateId, remains: { settings, policy, ...rest } }: Remains): Match {
  const table: Table = { ...newTable(withDefaultSettings(settings), policy), ...rest, phase: 'over', closed: true };
  const state = InitializeGame({ game: President as unknown as Game, numPlayers: MATCH_PLAYERS, setupData: table });

  return { state: { ...state, _stateID: stateId }, deadlines: [] };
}
