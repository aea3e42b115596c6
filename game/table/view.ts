import { type RoundView, spectatorViewOf, viewOf } from '../round/view';
import type { Company } from './company';
import { awaitedDecisions, completionDecision, type Decision, seatOf } from './decisions';
import type { Chair, Dealt, Decree, Table } from './table';

export interface DealtView extends Pick<Dealt, 'id' | 'number' | 'players' | 'decree'> {
  round: RoundView;
}

/** What one chair, or a spectator, may know of a table. */
export interface TableView extends Company {
  /** The viewer's chair. Null in the spectators' view, which those waiting for a chair get too. */
  chair: Chair | null;
  dealt: DealtView | null;
  decree: Decree | null;
  /** What the table waits for, and the viewer's own chance to complete out of turn. */
  decisions: Decision[];
}

function roundViewOf(table: Table, dealt: Dealt, chair: Chair | null): RoundView {
  const seat = chair === null ? null : seatOf(table, chair);
  const occupant = chair === null ? null : table.chairs[chair];
  if (seat === null || occupant === null) return spectatorViewOf(dealt.round);

  // A person who has since taken the chair was not dealt its hand.
  const holdsHand = occupant.kind === 'bot' || occupant.id === dealt.players[seat].id;

  return holdsHand ? viewOf(dealt.round, seat) : spectatorViewOf(dealt.round);
}

export function tableViewOf(table: Table, chair: Chair | null): TableView {
  const { phase, settings, exhibition, closed, chairs, claims, series, decree, dealt } = table;
  const completion = chair === null ? null : completionDecision(table, chair);

  return {
    phase,
    settings,
    exhibition,
    closed,
    chairs,
    claims,
    series,
    decree,
    chair,
    dealt: dealt && {
      id: dealt.id,
      number: dealt.number,
      players: dealt.players,
      decree: dealt.decree,
      round: roundViewOf(table, dealt, chair),
    },
    decisions: completion === null ? awaitedDecisions(table) : [...awaitedDecisions(table), completion],
  };
}
