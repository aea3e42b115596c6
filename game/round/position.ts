import { type Card, type Rank, type Suit, THREE, TWO } from '../cards';
import type { Rules } from '../rules/rules';
import type { Play } from './play';

/** An index into the players of one round. */
export type Seat = number;

export interface Played extends Play {
  seat: Seat;
}

export interface Trick {
  /** Counts from 1 in each round. */
  number: number;
  plays: Played[];
  /** The seats that may still answer, in turn order. The first has the turn. */
  waiting: Seat[];
  /** The seats that passed since the last play. */
  passed: Seat[];
  sittingOut: Seat[];
  lock: Suit[] | null;
  jackBack: boolean;
  /** Whether the seat in turn has a duty to match. */
  duty: boolean;
}

/** Everything about a round that every player and spectator may know. */
export interface Position {
  rules: Rules;
  /** The last round's finishing order, or null in a first round. */
  previous: Seat[] | null;
  turnOrder: Seat[];
  counts: number[];
  /** The seats that have yet to give cards back in the exchange. */
  givers: Seat[];
  /** The card that the opening play must include. */
  mustInclude: Card | null;
  trick: Trick;
  revolution: boolean;
  /** Who went out cleanly, first to last. */
  out: Seat[];
  /** Who finished on a foul, first to last. */
  fouled: Seat[];
  /** The President, after a downfall. */
  fallen: Seat | null;
}

export function pileOf(position: Position): Played | null {
  return position.trick.plays.at(-1) ?? null;
}

export function isReversed(position: Position): boolean {
  return position.revolution !== position.trick.jackBack;
}

export function topRank(position: Position): Rank {
  return isReversed(position) ? THREE : TWO;
}

export function holders(position: Position): Seat[] {
  return position.turnOrder.filter((seat) => position.counts[seat] > 0);
}

export function isOver(position: Position): boolean {
  return holders(position).length <= 1;
}

/** The seats that the game waits for, in rising order. */
export function awaited(position: Position): Seat[] {
  if (position.givers.length > 0) return position.givers;

  return position.trick.waiting.slice(0, 1);
}

/** Every seat in turn order, starting with this one. */
export function startingAt(turnOrder: readonly Seat[], seat: Seat): Seat[] {
  const index = turnOrder.indexOf(seat);

  return [...turnOrder.slice(index), ...turnOrder.slice(0, index)];
}

/** Every seat in turn order, starting at this one's left and ending with it. */
export function leftOf(turnOrder: readonly Seat[], seat: Seat): Seat[] {
  return [...startingAt(turnOrder, seat).slice(1), seat];
}

export function newTrick(number: number, waiting: Seat[]): Trick {
  return { number, plays: [], waiting, passed: [], sittingOut: [], lock: null, jackBack: false, duty: false };
}
