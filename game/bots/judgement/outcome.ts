import { JOKER_RANK } from '../../cards';
import { type Board, nextAmong, orderIsReversed, ranksAbove } from '../model/board';
import {
  cuts,
  flipsJackBack,
  matchesPile,
  reversesTurnOrder,
  shedsEarned,
  skipsByFives,
  startsRevolution,
} from '../model/effects';
import { addCards, type Hand, removeCards } from '../model/hand';
import {
  type Bag,
  BAG_SIZES,
  countBits,
  isRun,
  lowestBit,
  type PackedMove,
  PASS,
  rankIn,
  sizeOf,
  suitsIn,
} from '../model/move';
import type { Ranks } from '../model/pack-order';
import { STANCE_BY_RISK } from '../policy/features';
import { beatableIn, type Tally, tallyAfter, unbeatableIn } from '../policy/groups';
import { classesBy, LARGEST_SET, reading } from '../policy/reading';
import { lockAfter, riskOf } from '../policy/risk';
import { CUTTING, EFFECT, FINE_WEAKNESS, MISSING, PASSING, ROUGH_WEAKNESS, RUN_SHAPE, TRICK } from './feature-tables';
import { describeHandLeft, outcomeFeatures, strongestOf, threatIf } from './hand-left';
import { heldBySuit, unseenBySuit } from './table';

const { min, max } = Math;

/** By the ranks still in play above the pile. */
const ROOM = classesBy([0, 1, 3, 6]);
/** By the policy's scores, in halves. */
const GAP = classesBy([0, 1, 2, 4, 7, 11, 17]);

function withSuits(bySuit: Int32Array, suits: Bag): Ranks {
  let ranks = -1;

  for (let left = suits; left !== 0; left &= left - 1) ranks &= bySuit[lowestBit(left) >> 1];

  return ranks;
}

/** The ranks at which the hand could answer a set. */
function answersTo(top: PackedMove, left: Hand, reversed: boolean, lock: Bag): Ranks {
  let answers = left.ranks & ranksAbove(rankIn(top), reversed) & withSuits(heldBySuit, lock);

  for (let ranks = answers; ranks !== 0; ranks &= ranks - 1) {
    if (BAG_SIZES[left.bags[lowestBit(ranks)]] < sizeOf(top)) answers ^= ranks & -ranks;
  }

  return answers;
}

function noteComeback(board: Board, left: Hand, top: PackedMove, stance: number, reversed: boolean, lock: Bag): void {
  const answers = answersTo(top, left, reversed, lock);
  const cutters = answers & reading.cutting;
  const threat =
    answers === 0 ? -1 : threatIf(reversed !== board.revolution, strongestOf(answers, reversed), sizeOf(top));

  outcomeFeatures.note(TRICK.comeback, stance, min(sizeOf(top), 2) - 1, threat < 0 ? MISSING : ROUGH_WEAKNESS[threat]);
  if (cutters !== 0) {
    outcomeFeatures.note(TRICK.cutter, stance, min(Math.abs(lowestBit(cutters) - rankIn(top)) >> 1, 2));
  }
}

function noteSuits(left: Hand, move: PackedMove, reversed: boolean, lock: Bag): void {
  const answers = answersTo(move, left, reversed, suitsIn(move));
  const over =
    answers === 0 ? 0 : ranksAbove(strongestOf(answers, reversed), reversed) & withSuits(unseenBySuit, suitsIn(move));

  outcomeFeatures.note(
    TRICK.suits,
    Number(lock !== 0),
    Number(sizeOf(move) > 1),
    answers === 0 ? 3 : min(countBits(over), 2),
  );
}

function noteRace(board: Board, size: number, stance: number): void {
  const { turn, counts } = board;
  const repliers = board.holders & ~board.sittingOut & ~(1 << turn);

  for (let seats = repliers; seats !== 0; seats &= seats - 1) {
    if (counts[lowestBit(seats)] !== size) continue;

    return outcomeFeatures.note(
      TRICK.race,
      min(size, 3) - 1,
      Number(counts[nextAmong(board, repliers, turn)] === size),
      stance,
    );
  }
}

function noteEffects(board: Board, left: Hand, move: PackedMove): void {
  const { rules } = board.setup;
  const several = Number(sizeOf(move) > 1);
  const rank = rankIn(move);
  const alike =
    rank === JOKER_RANK ? 0 : BAG_SIZES[board.unplayed.bags[rank] - left.bags[rank]] - BAG_SIZES[suitsIn(move)];

  if (matchesPile(board, move)) outcomeFeatures.note(TRICK.effect, EFFECT.match, several);
  if (rules.equal !== 'illegal' && alike >= sizeOf(move)) outcomeFeatures.note(TRICK.effect, EFFECT.matchable, several);
  if (rules.completion !== 'off' && alike + sizeOf(move) >= 4) {
    outcomeFeatures.note(TRICK.effect, EFFECT.completable, several);
  }
  if (reversesTurnOrder(board, move)) outcomeFeatures.note(TRICK.effect, EFFECT.reverse, several);
  if (skipsByFives(board, move) > 0) outcomeFeatures.note(TRICK.effect, EFFECT.skip, several);
  if (shedsEarned(board, move) > 0) outcomeFeatures.note(TRICK.effect, EFFECT.shed, several);
}

function notePlan(stance: number, tally: Tally): void {
  outcomeFeatures.note(TRICK.plan, stance, min(beatableIn(tally), 6), min(unbeatableIn(tally), 3));
}

function notePass(board: Board, hand: Hand): void {
  const { pile, unplayed, waiting } = board;
  const reversed = orderIsReversed(board);
  const room = pile === PASS ? 0 : ROOM[countBits(unplayed.ranks & ranksAbove(rankIn(pile), reversed))];

  notePlan(PASSING, tallyAfter(hand, PASS, false));
  describeHandLeft(board, hand, PASS, false);
  outcomeFeatures.note(TRICK.pass, min(sizeOf(pile), 2), room, min(countBits(waiting) - 1, 2));

  if (pile !== PASS && !isRun(pile) && board.setup.rules.pass !== 'sits-out') {
    noteComeback(board, hand, pile, PASSING, reversed, board.lock);
  }
}

function noteOpenTrick(board: Board, left: Hand, move: PackedMove, risk: number, revolts: boolean, lock: Bag): void {
  const size = sizeOf(move);
  const shape = isRun(move) ? RUN_SHAPE : min(size, LARGEST_SET) - 1;
  const stance = STANCE_BY_RISK[risk];
  const jackBack = board.jackBack !== flipsJackBack(board, move);
  const turned = revolts !== jackBack;
  const reversed = board.revolution !== turned;
  const repliers = countBits(board.holders & ~board.sittingOut) - 1;

  outcomeFeatures.note(TRICK.risk, shape, risk, max(0, min(repliers, 3) - 1));
  if (jackBack) outcomeFeatures.note(TRICK.effect, EFFECT.jackBack, Number(size > 1));
  noteRace(board, size, stance);
  if (isRun(move) || rankIn(move) === JOKER_RANK || risk === 0) return;

  outcomeFeatures.note(TRICK.height, shape, FINE_WEAKNESS[threatIf(turned, rankIn(move), size)]);
  noteComeback(board, left, move, stance, reversed, lock);
  if (board.setup.rules.suitLock) noteSuits(left, move, reversed, lock);
}

function notePlay(board: Board, hand: Hand, move: PackedMove): void {
  const revolts = startsRevolution(board, move);
  const lock = lockAfter(board, move);
  const risk = riskOf(board, hand, move, revolts, lock);
  const isCut = cuts(board, move);

  notePlan(isCut ? CUTTING : STANCE_BY_RISK[risk], tallyAfter(hand, move, revolts));
  if (revolts) outcomeFeatures.note(TRICK.effect, EFFECT.revolution, 0);

  removeCards(hand, move);
  describeHandLeft(board, hand, move, revolts);
  noteEffects(board, hand, move);
  if (!isCut) noteOpenTrick(board, hand, move, risk, revolts, lock);
  addCards(hand, move);
}

/** Fills `outcomeFeatures` for a move that leaves some cards, after `describeTable`. `gap` is how far it trails in the policy's scores. */
export function describeOutcome(board: Board, hand: Hand, move: PackedMove, gap: number): void {
  outcomeFeatures.length = 0;
  outcomeFeatures.note(TRICK.gap, GAP[min(Math.ceil(2 * gap), 100)]);

  if (move === PASS) notePass(board, hand);
  else notePlay(board, hand, move);
}
