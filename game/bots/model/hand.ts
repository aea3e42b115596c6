import { type Card, JOKER_RANK, type Rank } from '../../cards';
import {
  type Bag,
  BAG_SIZES,
  copiesIn,
  jokersIn,
  lowestBit,
  type Move,
  naturalRanksIn,
  type Ranks,
  singleOf,
  suitsIn,
} from './move';

export interface Hand {
  /** By rank. */
  bags: Bag[];
  /** The ranks whose bags are not empty. */
  ranks: Ranks;
  jokers: number;
}

const NO_BAGS: readonly Bag[] = Array.from({ length: JOKER_RANK }, () => 0);

export function copyHand({ bags, ranks, jokers }: Hand): Hand {
  return { bags: bags.slice(), ranks, jokers };
}

export function addCards(hand: Hand, move: Move): void {
  const ranks = naturalRanksIn(move);

  for (let left = ranks; left !== 0; left &= left - 1) hand.bags[lowestBit(left)] += suitsIn(move);

  hand.ranks |= ranks;
  hand.jokers += jokersIn(move);
}

export function removeCards(hand: Hand, move: Move): void {
  for (let left = naturalRanksIn(move); left !== 0; left &= left - 1) {
    const rank = lowestBit(left);

    hand.bags[rank] -= suitsIn(move);
    if (hand.bags[rank] === 0) hand.ranks ^= 1 << rank;
  }

  hand.jokers -= jokersIn(move);
}

export function handFrom(cards: readonly Card[]): Hand {
  const hand = { bags: NO_BAGS.slice(), ranks: 0, jokers: 0 };

  for (const card of cards) addCards(hand, singleOf(card));

  return hand;
}

export function countOf(hand: Hand, rank: Rank): number {
  return rank === JOKER_RANK ? hand.jokers : BAG_SIZES[hand.bags[rank]];
}

/** The ranks of which the play leaves the hand no card. */
export function ranksUsedUp(hand: Hand, move: Move): Ranks {
  let ranks = 0;

  for (let left = naturalRanksIn(move); left !== 0; left &= left - 1) {
    if (hand.bags[lowestBit(left)] === suitsIn(move)) ranks |= left & -left;
  }

  return ranks;
}

export function ranksOfSuit(hand: Hand, suit: number): Ranks {
  let ranks = 0;

  for (let left = hand.ranks; left !== 0; left &= left - 1) {
    const rank = lowestBit(left);
    if (copiesIn(hand.bags[rank], suit) > 0) ranks |= 1 << rank;
  }

  return ranks;
}

/** The suits in which the hand's card of this rank lies in a run that needs no joker, as a mask for bags. */
export function suitsInRuns({ bags }: Hand, rank: Rank): number {
  const held = (other: Rank): number =>
    other < 0 || other >= JOKER_RANK ? 0 : (bags[other] | (bags[other] >> 1)) & 0b01010101;
  const below = held(rank - 1);
  const above = held(rank + 1);

  return 3 * ((below & above) | (below & held(rank - 2)) | (above & held(rank + 2)));
}
