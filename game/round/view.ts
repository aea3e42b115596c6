import type { Card } from '../cards';
import type { Trade } from './exchange';
import type { Position, Seat } from './position';
import { dealOf, handOf, type Opening, openingOf, type Round } from './round';

/** What one seat, or a spectator, may know of a round. */
export interface RoundView {
  position: Position;
  opening: Opening;
  /** The plays and passes so far, in the record's plain form. */
  actions: string[];
  /** Null for a spectator. */
  seat: Seat | null;
  hand: Card[];
  /** The trade that this seat is a side of. */
  trade: Trade | null;
}

export interface SeatView extends RoundView {
  seat: Seat;
}

/** The plays and passes: the gifts, which are secret, always come first. */
export function publicActions(round: Round): string[] {
  return round.actions.slice(round.trades.length);
}

export function spectatorViewOf(round: Round): RoundView {
  return {
    position: round.position,
    opening: openingOf(dealOf(round)),
    actions: publicActions(round),
    seat: null,
    hand: [],
    trade: null,
  };
}

export function viewOf(round: Round, seat: Seat, seenByAll = spectatorViewOf(round)): SeatView {
  const trade = round.trades.find(({ payer, receiver }) => payer === seat || receiver === seat) ?? null;

  return { ...seenByAll, seat, hand: handOf(round, seat), trade };
}
