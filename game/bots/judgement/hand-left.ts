import { JOKER_RANK } from '../../cards';
import { type Board, foulRanks, ranksAbove, sheddingRanks } from '../model/board';
import { copiesOf, type Hand } from '../model/hand';
import {
  BAG_SIZES,
  countBits,
  highestBit,
  lowestBit,
  naturalRanksIn,
  type PackedMove,
  PASS,
  sizeOf,
  suitsIn,
} from '../model/move';
import type { PackRank, Ranks } from '../model/pack-order';
import { runs } from '../policy/groups';
import { Features } from '../policy/network';
import { LARGEST_SET, reading, reversedThreatTo, threatTo } from '../policy/reading';
import { FINE_WEAKNESS, HAND, MISSING, REACH, ROUGH_WEAKNESS } from './feature-tables';
import { heldBySuit, unseenBySuit } from './table';

const { min, max } = Math;

/** The hand and the trick that a move leaves. */
export const outcomeFeatures = new Features();

/** `turned` is whether the order will be the other way from the lasting one of now. */
export function threatIf(turned: boolean, rank: PackRank, size: number): number {
  return turned ? reversedThreatTo(rank, size) : threatTo(rank, size);
}

export function strongestOf(ranks: Ranks, reversed: boolean): PackRank {
  return reversed ? lowestBit(ranks) : highestBit(ranks);
}

function leftOfSuit(suit: number, move: PackedMove): Ranks {
  return ((suitsIn(move) >> (2 * suit)) & 3) === 0 ? heldBySuit[suit] : heldBySuit[suit] & ~naturalRanksIn(move);
}

function noteSet(rank: PackRank, size: number, revolts: boolean): void {
  const asSingles = FINE_WEAKNESS[threatIf(revolts, rank, 1)];
  const reach = REACH[threatIf(!revolts, rank, 1)];
  const bit = 1 << rank;

  if ((reading.cutting & bit) !== 0) {
    outcomeFeatures.note(HAND.cuttingSet, size - 1, reach);
  } else if ((runs.ranks & bit) !== 0) {
    outcomeFeatures.note(HAND.setInRun, min(size, 3) - 1, asSingles);
  } else {
    outcomeFeatures.note(HAND.set, size - 1, FINE_WEAKNESS[threatIf(revolts, rank, size)], reach);
    if (size > 1) outcomeFeatures.note(HAND.split, min(size, 3) - 2, asSingles);
  }
}

function noteSets({ setup }: Board, left: Hand, revolts: boolean): void {
  const turning = setup.rules.jackBack ? setup.order.jacks : 0;
  const powers = turning | sheddingRanks(setup);

  for (let ranks = left.ranks; ranks !== 0; ranks &= ranks - 1) {
    const rank = lowestBit(ranks);
    const size = min(BAG_SIZES[left.bags[rank]], LARGEST_SET);

    noteSet(rank, size, revolts);
    if (((powers >> rank) & 1) !== 0) outcomeFeatures.note(HAND.powerSet, (turning >> rank) & 1, min(size, 3) - 1);
  }
}

function noteGroups(left: Hand, revolts: boolean): void {
  let singles = 0;
  let pairs = 0;
  let larger = 0;
  let weakest = -1;
  let nextWeakest = -1;
  let bestSingle = MISSING;
  let bestPair = MISSING;

  for (let ranks = left.ranks & ~reading.cutting; ranks !== 0; ranks &= ranks - 1) {
    const rank = lowestBit(ranks);
    const held = BAG_SIZES[left.bags[rank]];
    const size = held - ((runs.ranks >> rank) & 1);

    bestSingle = min(bestSingle, ROUGH_WEAKNESS[threatIf(revolts, rank, 1)]);
    if (held > 1) bestPair = min(bestPair, ROUGH_WEAKNESS[threatIf(revolts, rank, 2)]);
    if (size === 0) continue;

    const weakness = ROUGH_WEAKNESS[threatIf(revolts, rank, size)];
    nextWeakest = max(nextWeakest, min(weakest, weakness));
    weakest = max(weakest, weakness);

    if (size === 1) singles++;
    else if (size === 2) pairs++;
    else larger++;
  }

  outcomeFeatures.note(HAND.shape, min(singles, 5), min(pairs, 3), min(larger, 2));
  outcomeFeatures.note(HAND.weakest, weakest + 1, nextWeakest + 1);
  outcomeFeatures.note(HAND.best, bestSingle, bestPair);
}

function jokerMakesRun(move: PackedMove): boolean {
  for (let suit = 0; suit < 4; suit++) {
    const ranks = leftOfSuit(suit, move);
    if ((ranks & ((ranks >> 1) | (ranks >> 2))) !== 0) return true;
  }

  return false;
}

function noteJokers({ setup }: Board, left: Hand, move: PackedMove): void {
  const guards = setup.spadeThree !== PASS && copiesOf(left, setup.spadeThree) > 0;
  if (guards && reading.unseenJokers > 0) outcomeFeatures.note(HAND.guard, 0);
  if (left.jokers === 0) return;

  const makesRun = setup.rules.runs && jokerMakesRun(move);
  const makesFour = left.bags.some((bag) => BAG_SIZES[bag] + left.jokers >= 4);
  const isBeaten = threatTo(JOKER_RANK, 1) > 0;

  outcomeFeatures.note(
    HAND.jokers,
    min(left.jokers, 2) - 1,
    Number(isBeaten),
    Number(makesRun) + 2 * Number(makesFour),
  );
}

function noteTopSuits(move: PackedMove, reversed: boolean): void {
  let tops = 0;

  for (let suit = 0; suit < 4; suit++) {
    const ranks = leftOfSuit(suit, move);
    if (ranks !== 0 && (unseenBySuit[suit] & ranksAbove(strongestOf(ranks, reversed), reversed)) === 0) tops++;
  }

  outcomeFeatures.note(HAND.topSuits, tops);
}

/** After `tallyAfter`, which finds the runs that the move leaves. */
export function describeHandLeft(board: Board, left: Hand, move: PackedMove, revolts: boolean): void {
  const { rules } = board.setup;
  const reversed = board.revolution !== revolts;

  noteSets(board, left, revolts);
  noteGroups(left, revolts);
  noteJokers(board, left, move);
  outcomeFeatures.note(HAND.field, min(board.counts[board.turn] - sizeOf(move), 13) - 1, min(reading.opponents, 5) - 1);

  if (runs.count > 0) outcomeFeatures.note(HAND.runs, min(runs.count, 2) - 1, min(countBits(runs.ranks), 6) - 3);
  if (rules.suitLock) noteTopSuits(move, reversed);
  if (rules.foulFinish) {
    const fouls = foulRanks(board.setup, reversed);

    outcomeFeatures.note(
      HAND.exits,
      min(countBits(left.ranks & ~fouls), 3),
      min(countBits(left.ranks & fouls) + left.jokers, 3),
    );
  }
}
