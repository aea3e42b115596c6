import { JOKER_RANK } from '../../cards';
import { type Board, foulRanks, nextAmong, orderIsReversed, ranksAbove, revolutionGain } from '../model/board';
import {
  cuts,
  flipsJackBack,
  matchesPile,
  reversesTurnOrder,
  shedsEarned,
  skipsByFives,
  startsRevolution,
} from '../model/effects';
import { type Hand, ranksUsedUp } from '../model/hand';
import {
  type Bag,
  BAG_SIZES,
  countBits,
  highestBit,
  isRun,
  jokersIn,
  lowestBit,
  naturalRanksIn,
  type PackedMove,
  PASS,
  rankIn,
  sizeOf,
  suitsIn,
} from '../model/move';
import { type Ranks, strengthIn } from '../model/pack-order';
import { EFFECT, FEATURES, PASSING, REVOLTING } from './feature-tables';
import { beatableIn, groups, middlingIn, runs, strongIn, type Tally, tallyAfter, unbeatableIn, weakIn } from './groups';
import { Features } from './network';
import { LARGEST_SET, reading, threatTo, WEAKNESS } from './reading';
import { lockAfter, ranksWithSuits, riskOf } from './risk';
import { describeSituation, LENGTH, previousAmong, situation } from './situation';

const { min, max } = Math;

const STANCE_BY_RISK = Uint8Array.of(0, 1, 1, 1, 2, 2, 3, 3, 3);

/** Filled by `describeMove`. */
export const moveFeatures = new Features();

function othersToSpeak({ waiting }: Board): number {
  return min(countBits(waiting) - 1, 2);
}

/** Fills `situation` for the seat in turn, with the trick. */
export function describeTurn(board: Board, hand: Hand): void {
  const { turn, pile, owner, holders } = board;
  const restriction = board.duty ? 2 : Number(board.lock !== 0);

  describeSituation(board, hand, turn);
  situation.note(FEATURES.pile, min(sizeOf(pile), LARGEST_SET), restriction, Number(board.jackBack));
  if (pile === PASS) return;

  const leader = board.counts[owner] > 0 ? owner : nextAmong(board, holders, owner);
  const isNext = leader === nextAmong(board, holders, turn);
  const side = leader === turn || leader === previousAmong(board, holders, turn) ? 0 : 1 + Number(isNext);

  situation.note(FEATURES.owner, LENGTH[board.counts[owner]], side, othersToSpeak(board));
}

function notePlan(stance: number, tally: Tally): void {
  moveFeatures.note(FEATURES.plan, stance, min(beatableIn(tally), 6), min(unbeatableIn(tally), 3));
  moveFeatures.note(FEATURES.remains, min(weakIn(tally), 4), min(middlingIn(tally), 3), min(strongIn(tally), 3));
}

function notePass(board: Board): void {
  const { pile, setup } = board;
  const height = pile === PASS ? 0 : strengthIn(setup.order, rankIn(pile), orderIsReversed(board));

  notePlan(PASSING, groups.tally);
  moveFeatures.note(FEATURES.pass, min(sizeOf(pile), 3), (height / 3) | 0, othersToSpeak(board));
}

function noteSet(board: Board, hand: Hand, move: PackedMove, answer: number): void {
  const rank = rankIn(move);
  const size = min(sizeOf(move), 3);
  const leftBehind = BAG_SIZES[hand.bags[rank] - suitsIn(move)];
  const higher = ranksAbove(rank, board.revolution);
  const above = countBits(hand.ranks & higher);
  const comeback = groups.bestRanks[size] === rank && leftBehind < size ? groups.nextBest[size] : groups.best[size];
  const cutters = hand.ranks & reading.cutting & ~(1 << rank);
  const stranded = countBits(groups.inRuns & ~runs.ranks);

  moveFeatures.note(FEATURES.spend, answer, min(sizeOf(move), LARGEST_SET) - 1, WEAKNESS[threatTo(rank, sizeOf(move))]);
  moveFeatures.note(FEATURES.order, answer, min(countBits(hand.ranks) - 1 - above, 3), min(above, 4));
  moveFeatures.note(FEATURES.cover, answer, size - 1, comeback);

  if (stranded > 0) moveFeatures.note(FEATURES.breaksRun, answer, min(stranded, 3) - 1);
  if (leftBehind > 0) {
    moveFeatures.note(FEATURES.split, min(size, 2) - 1, min(leftBehind, 3) - 1, WEAKNESS[threatTo(rank, 1)]);
  }
  if (cutters !== 0 && BAG_SIZES[hand.bags[lowestBit(cutters)]] >= size) {
    moveFeatures.note(FEATURES.cutter, answer, size - 1, Number((cutters & higher) !== 0));
  }
}

function noteRun(hand: Hand, move: PackedMove, answer: number, emptied: Ranks): void {
  const played = naturalRanksIn(move);

  moveFeatures.note(FEATURES.run, answer, min(countBits(emptied), 4), min(countBits(played & ~emptied), 3));

  for (let left = played; left !== 0; left &= left - 1) {
    const rank = lowestBit(left);

    moveFeatures.note(FEATURES.runRank, min(BAG_SIZES[hand.bags[rank]] - 1, 2), WEAKNESS[threatTo(rank, 1)]);
  }
}

function noteLock(board: Board, hand: Hand, move: PackedMove, lock: Bag): void {
  const reversed = orderIsReversed(board);
  const above = ranksAbove(rankIn(move), reversed);
  const own = ranksWithSuits(hand, null, above, lock);
  const overOwn = own === 0 ? 0 : ranksAbove(reversed ? lowestBit(own) : highestBit(own), reversed);
  const answer = own === 0 ? 0 : 1 + Number(ranksWithSuits(board.unplayed, hand, overOwn, lock) === 0);

  moveFeatures.note(FEATURES.lock, Number(board.lock === 0), answer, Number(sizeOf(move) > 1));
}

function noteEffects(board: Board, hand: Hand, move: PackedMove, answer: number): void {
  const { pile, setup, unplayed } = board;
  const several = Number(sizeOf(move) > 1);
  const spendsGuard = setup.spadeThree !== PASS && reading.unseenJokers > 0 && move === setup.spadeThree;
  const unseenAlike =
    rankIn(move) === JOKER_RANK ? 0 : BAG_SIZES[unplayed.bags[rankIn(move)] - hand.bags[rankIn(move)]];
  const isMatchable = setup.rules.equal !== 'illegal' && unseenAlike >= sizeOf(move);

  if (answer === 1 && sizeOf(move) !== sizeOf(pile)) moveFeatures.note(FEATURES.effect, 1, EFFECT.otherSize, several);
  if (matchesPile(board, move)) moveFeatures.note(FEATURES.effect, answer, EFFECT.match, several);
  if (cuts(board, move)) moveFeatures.note(FEATURES.effect, answer, EFFECT.cut, several);
  if (spendsGuard) moveFeatures.note(FEATURES.effect, answer, EFFECT.guardSpent, several);
  if (flipsJackBack(board, move)) moveFeatures.note(FEATURES.effect, answer, EFFECT.jackBack, several);
  if (reversesTurnOrder(board, move)) moveFeatures.note(FEATURES.effect, answer, EFFECT.reverse, several);
  if (skipsByFives(board, move) > 0) moveFeatures.note(FEATURES.effect, answer, EFFECT.skip, several);
  if (shedsEarned(board, move) > 0) moveFeatures.note(FEATURES.effect, answer, EFFECT.shed, several);
  if (isMatchable) moveFeatures.note(FEATURES.effect, answer, EFFECT.matchable, several);
}

function noteRace(board: Board, move: PackedMove, answer: number): void {
  const size = sizeOf(move);
  const next = board.counts[nextAmong(board, board.holders, board.turn)];
  if (reading.shortestHand > size) return;

  const elsewhere = reading.shortestHand === size ? 1 : 2 + Number(next < size);
  const danger = next === size ? 0 : elsewhere;

  moveFeatures.note(FEATURES.race, answer, min(size, 3) - 1, danger);
}

function noteJokers(board: Board, move: PackedMove, answer: number): void {
  const use = rankIn(move) === JOKER_RANK ? 0 : 1 + Number(isRun(move));

  for (let joker = 0; joker < jokersIn(move); joker++) {
    moveFeatures.note(FEATURES.jokers, answer, use, LENGTH[board.counts[board.turn] - sizeOf(move)]);
  }
}

function noteExits(board: Board, ranks: Ranks, jokers: number, revolution: boolean): void {
  const fouls = foulRanks(board.setup, revolution);

  moveFeatures.note(FEATURES.exits, min(countBits(ranks & ~fouls), 3), min(countBits(ranks & fouls) + jokers, 3));
}

function notePlay(board: Board, hand: Hand, move: PackedMove): void {
  const answer = Number(board.pile !== PASS);
  const revolts = startsRevolution(board, move);
  const lock = lockAfter(board, move);
  const risk = riskOf(board, hand, move, revolts, lock);
  const repliers = countBits(board.holders & ~board.sittingOut) - 1;
  const emptied = ranksUsedUp(hand, move);
  const kept = hand.ranks & ~emptied;

  notePlan(revolts ? REVOLTING : 4 * answer + STANCE_BY_RISK[risk], tallyAfter(hand, move, revolts));
  moveFeatures.note(FEATURES.risk, answer, risk, max(0, min(repliers, 3) - 1));

  if (isRun(move)) noteRun(hand, move, answer, emptied);
  else if (rankIn(move) !== JOKER_RANK) noteSet(board, hand, move, answer);

  if (lock !== 0) noteLock(board, hand, move, lock);
  if (jokersIn(move) > 0) noteJokers(board, move, answer);
  if (revolts) moveFeatures.note(FEATURES.revolution, max(-5, min(revolutionGain(board, kept), 5)) + 5);
  if (board.setup.rules.foulFinish) noteExits(board, kept, hand.jokers - jokersIn(move), board.revolution !== revolts);
  noteRace(board, move, answer);
  noteEffects(board, hand, move, answer);
}

/** Fills `moveFeatures` for a move of the seat in turn, after `describeTurn`. */
export function describeMove(board: Board, hand: Hand, move: PackedMove): void {
  moveFeatures.length = 0;

  if (move === PASS) notePass(board);
  else notePlay(board, hand, move);
}
