import { refuse } from '@/game/refusal';
import { seatedPeople } from '@/game/table/company';
import { President } from '@/game/table/definition';
import type { LiveState } from '@/game/table/protocol';
import type { Chair } from '@/game/table/table';
import type { Match } from '@/server/store/match';
import type { Commit } from '@/server/store/tables';
import { clocksOf, type Timing } from './deadlines';
import {
  admitted,
  only,
  peopleRooms,
  removedRooms,
  screenRooms,
  type TableNamespace,
  tableRoom,
  userRoom,
} from './rooms';

export const SHUT_OUT = refuse('shut-out', 'The host has closed this table to spectators.');
export const REMOVED = refuse('removed', 'The host has removed you from this table.');

/** Built from a list of what may be sent. The framework's plugin data and logs are not on it. */
export function liveStateOf(match: Match, chair: Chair | null, timing: Timing): LiveState {
  const { G, ctx, _stateID } = match.state;

  return {
    G: President.playerView?.({ G, ctx, playerID: chair === null ? null : String(chair) }),
    ctx,
    plugins: {},
    _undo: [],
    _redo: [],
    _stateID,
    clocks: clocksOf(match, Date.now(), timing),
  };
}

function tellThoseShutOut(namespace: TableNamespace, { id, before, after }: Commit): void {
  const table = after.state.G;
  if (table.removed !== before.removed) only(namespace, removedRooms(id, table)).emit('refused', id, REMOVED);

  const isSameCompany = table.chairs === before.chairs && table.claims === before.claims;
  if (table.settings.spectators || (isSameCompany && !before.settings.spectators)) return;

  const insiders = [...peopleRooms(id, table), ...screenRooms(id, table), ...removedRooms(id, table)];
  namespace.to(tableRoom(id)).except(insiders).emit('refused', id, SHUT_OUT);
}

/** Each seated person gets their own view, and everyone else one view, encoded once. */
export function broadcastViews(namespace: TableNamespace, commit: Commit, timing: Timing): void {
  const { id, after } = commit;
  const table = after.state.G;

  table.chairs.forEach((occupant, chair) => {
    if (occupant?.kind === 'person')
      namespace.to(userRoom(id, occupant.id)).emit('update', id, liveStateOf(after, chair, timing), []);
  });

  const seated = seatedPeople(table).map((person) => userRoom(id, person.id));
  admitted(namespace, id, table)
    .except(seated)
    .emit('update', id, liveStateOf(after, null, timing), []);

  tellThoseShutOut(namespace, commit);
}
