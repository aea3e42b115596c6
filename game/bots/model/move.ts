import { type Card, cardOf, isJoker, JOKER, JOKER_RANK, jokerAs, type Rank, rankOf, suitOf, SUITS } from '../../cards';
import type { Action } from '../../round/action';
import type { Play } from '../../round/play';
import type { Seat } from '../../round/position';

/** Cards of one rank: two bits a suit, from clubs up, count the copies. */
export type Bag = number;

/** A set of ranks, one bit each. */
export type Ranks = number;

/**
 * A play or a pass in one number, since search makes millions of them. From the lowest bit: the rank (4 bits), the size (4),
 * whether it is a run (1), its jokers (2), its suits as a bag (8), and the ranks that jokers stand for in a run (13).
 */
export type Move = number;

export const PASS: Move = 0;

/** A bag with one card, for each suit. */
export const SUIT_BAGS: readonly Bag[] = [1, 4, 16, 64];

const RUN = 1 << 8;
const KIND = (1 << 9) - 1;

export function copiesIn(bag: Bag, suit: number): number {
  return (bag >> (2 * suit)) & 3;
}

export const BAG_SIZES = Uint8Array.from({ length: 256 }, (_, bag) =>
  SUITS.reduce((size, _suit, index) => size + copiesIn(bag, index), 0),
);

const BIT_COUNTS = new Uint8Array(1 << JOKER_RANK);
for (let bits = 1; bits < BIT_COUNTS.length; bits++) BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1] + (bits & 1);

export function countBits(bits: number): number {
  return BIT_COUNTS[bits];
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function commonCards(a: Bag, b: Bag): Bag {
  let common = 0;

  for (let suit = 0; suit < 4; suit++) common += Math.min(copiesIn(a, suit), copiesIn(b, suit)) * SUIT_BAGS[suit];

  return common;
}

export function setMove(rank: Rank, suits: Bag, jokers: number): Move {
  return rank | ((BAG_SIZES[suits] + jokers) << 4) | (jokers << 9) | (suits << 11);
}

export function runMove(rank: Rank, size: number, suit: Bag, wild: Ranks): Move {
  return rank | (size << 4) | RUN | (countBits(wild) << 9) | (suit << 11) | (wild << 19);
}

export function rankIn(move: Move): Rank {
  return move & 15;
}

export function sizeOf(move: Move): number {
  return (move >> 4) & 15;
}

export function isRun(move: Move): boolean {
  return (move & RUN) !== 0;
}

export function jokersIn(move: Move): number {
  return (move >> 9) & 3;
}

export function suitsIn(move: Move): Bag {
  return (move >> 11) & 255;
}

/** The shape, rank and size, which is all that tells most plays apart. */
export function kindOf(move: Move): number {
  return move & KIND;
}

/** The ranks that the play counts as. */
export function ranksIn(move: Move): Ranks {
  return (isRun(move) ? (1 << sizeOf(move)) - 1 : 1) << rankIn(move);
}

/** The ranks of its cards that are not jokers. */
export function naturalRanksIn(move: Move): Ranks {
  return suitsIn(move) === 0 ? 0 : ranksIn(move) & ~(move >>> 19);
}

function bagOf(card: Card): Bag {
  const suit = suitOf(card);

  return suit === null ? 0 : SUIT_BAGS[SUITS.indexOf(suit)];
}

export function singleOf(card: Card): Move {
  return setMove(rankOf(card), bagOf(card), card === JOKER ? 1 : 0);
}

export function moveOf(play: Play | null): Move {
  if (play === null) return PASS;

  const { shape, rank, cards } = play;
  const jokers = cards.filter(isJoker);

  if (shape === 'run') {
    const wild = jokers.reduce((ranks, joker) => ranks | (1 << rankOf(joker)), 0);

    return runMove(rank, cards.length, bagOf(cards[0]), wild);
  }

  const suits = cards.reduce((bag, card) => bag + bagOf(card), 0);

  return setMove(rank, suits, jokers.length);
}

export function cardsOf(move: Move): Card[] {
  const rank = rankIn(move);
  const suits = SUITS.flatMap((suit, index) => Array<typeof suit>(copiesIn(suitsIn(move), index)).fill(suit));
  if (!isRun(move)) return [...suits.map((suit) => cardOf(rank, suit)), ...Array<Card>(jokersIn(move)).fill(JOKER)];

  return Array.from({ length: sizeOf(move) }, (_, step) => {
    const card = cardOf(rank + step, suits[0]);

    return naturalRanksIn(move) & (1 << (rank + step)) ? card : jokerAs(card);
  });
}

export function actionOf(seat: Seat, move: Move): Action {
  return { seat, verb: move === PASS ? 'pass' : 'play', cards: cardsOf(move) };
}

export function giftAction(seat: Seat, cards: Move[]): Action {
  return { seat, verb: 'give', cards: cards.flatMap(cardsOf) };
}
