import { JOKER_RANK } from '../../cards';
import type { Board } from '../model/board';
import type { Hand } from '../model/hand';
import {
  BAG_SIZES,
  countBits,
  jokersIn,
  lowestBit,
  naturalRanksIn,
  type PackedMove,
  PASS,
  suitsIn,
} from '../model/move';
import type { PackRank, Ranks } from '../model/pack-order';
import { LARGEST_SET, reading, reversedThreatTo, threatTo, WEAKNESS, WEAKNESSES } from './reading';

/** Counts of a hand's groups (a rank, a run or a joker each) by how well they hold a trick, in a form that adds up. */
export type Tally = number;

const WEAK = 1;
const MIDDLING = 1 << 4;
const STRONG = 1 << 8;
const UNBEATABLE = 1 << 12;

const TALLY_BY_WEAKNESS = Int32Array.of(
  UNBEATABLE,
  STRONG,
  STRONG,
  MIDDLING,
  MIDDLING,
  MIDDLING,
  WEAK,
  WEAK,
  WEAK,
  WEAK,
);

export const weakIn = (tally: Tally): number => tally & 15;
export const middlingIn = (tally: Tally): number => (tally >> 4) & 15;
export const strongIn = (tally: Tally): number => (tally >> 8) & 15;
export const beatableIn = (tally: Tally): number => weakIn(tally) + middlingIn(tally) + strongIn(tally);
export const unbeatableIn = (tally: Tally): number => tally >> 12;

/** How a hand falls into groups. Filled by `group`, after `read`. */
export const groups = {
  tally: 0 as Tally,
  /** The ranks with a card in a run that needs no joker. */
  inRuns: 0 as Ranks,
  /** By size: the rank of the strongest set, and the weakness of it and of the next. */
  bestRanks: new Int32Array(LARGEST_SET + 1),
  best: new Int32Array(LARGEST_SET + 1),
  nextBest: new Int32Array(LARGEST_SET + 1),
};

/** What `findRuns` found. */
export const runs = { ranks: 0 as Ranks, count: 0 };

/** The runs that need no joker, among the cards that the move leaves. */
function findRuns(hand: Hand, move: PackedMove): void {
  const played = naturalRanksIn(move);
  let last = 0;
  let lastTwo = 0;
  let lastThree = 0;
  runs.ranks = 0;
  runs.count = 0;

  for (let rank = 0; rank < JOKER_RANK; rank++) {
    const bag = hand.bags[rank] - ((played >> rank) & 1) * suitsIn(move);
    const suits = (bag | (bag >> 1)) & 0b01010101;
    const three = suits & lastTwo;

    if (three !== 0) {
      runs.ranks |= 7 << (rank - 2);
      runs.count += countBits(three & ~lastThree);
    }

    lastThree = three;
    lastTwo = suits & last;
    last = suits;
  }
}

function tallyOf(rank: PackRank, size: number, reversed: boolean): Tally {
  if (size === 0) return 0;
  if (((reading.cutting >> rank) & 1) !== 0) return UNBEATABLE;

  return TALLY_BY_WEAKNESS[WEAKNESS[reversed ? reversedThreatTo(rank, size) : threatTo(rank, size)]];
}

function recount(hand: Hand, move: PackedMove, reversed: boolean): Tally {
  const played = naturalRanksIn(move);
  let tally = (hand.jokers - jokersIn(move)) * UNBEATABLE + runs.count * STRONG;

  for (let left = hand.ranks; left !== 0; left &= left - 1) {
    const rank = lowestBit(left);
    const held = BAG_SIZES[hand.bags[rank] - ((played >> rank) & 1) * suitsIn(move)];

    tally += tallyOf(rank, held - ((runs.ranks >> rank) & 1), reversed);
  }

  return tally;
}

/** The groups that a play leaves. It also leaves the `runs` as they will be. */
export function tallyAfter(hand: Hand, move: PackedMove, revolts: boolean): Tally {
  if (groups.inRuns !== 0) findRuns(hand, move);
  if (groups.inRuns !== 0 || revolts) return recount(hand, move, revolts);

  let tally = groups.tally - jokersIn(move) * UNBEATABLE;

  for (let left = naturalRanksIn(move); left !== 0; left &= left - 1) {
    const rank = lowestBit(left);
    const bag = hand.bags[rank];

    tally += tallyOf(rank, BAG_SIZES[bag - suitsIn(move)], false) - tallyOf(rank, BAG_SIZES[bag], false);
  }

  return tally;
}

function findBestSets(hand: Hand): void {
  const { bestRanks, best, nextBest } = groups;

  for (let size = 1; size <= LARGEST_SET; size++) best[size] = nextBest[size] = WEAKNESSES;

  for (let left = hand.ranks & ~reading.cutting; left !== 0; left &= left - 1) {
    const rank = lowestBit(left);

    for (let size = Math.min(BAG_SIZES[hand.bags[rank]], LARGEST_SET); size > 0; size--) {
      const weakness = WEAKNESS[threatTo(rank, size)];

      nextBest[size] = Math.min(nextBest[size], Math.max(best[size], weakness));
      if (weakness < best[size]) bestRanks[size] = rank;
      best[size] = Math.min(best[size], weakness);
    }
  }
}

export function group(board: Board, hand: Hand): void {
  const hasThreeInARow = (hand.ranks & (hand.ranks >> 1) & (hand.ranks >> 2)) !== 0;
  runs.ranks = 0;
  runs.count = 0;

  if (board.setup.rules.runs && hasThreeInARow) findRuns(hand, PASS);
  groups.inRuns = runs.ranks;
  groups.tally = recount(hand, PASS, false);
  findBestSets(hand);
}
