import { EIGHT, JOKER_RANK, strengthOf, THREE, TWO } from '../../cards';
import { cuts, flipsJackBack, locksSuits, SPADE_THREE, startsRevolution } from '../model/advance';
import { type Board, foulRanks, ranksAbove, revolutionGain } from '../model/board';
import { type Hand, ranksUsedUp, suitsInRuns } from '../model/hand';
import {
  BAG_SIZES,
  countBits,
  isRun,
  jokersIn,
  kindOf,
  type Move,
  naturalRanksIn,
  PASS,
  rankIn,
  type Ranks,
  sizeOf,
  suitsIn,
} from '../model/move';
import {
  type Grade,
  gradeOf,
  GRADES,
  gradeOfPlay,
  outlook,
  strongGroups,
  tallyAfter,
  unbeatableGroups,
  weakGroups,
} from './outlook';
import { STANCES, type Trait, TRAITS } from './traits';

const { min, max } = Math;

const PASSING = STANCES - 1;
const FLOURISH = { otherSize: 0, match: 1, lock: 2, eightCut: 3, spadeThree: 4 };

/** The weights that `notice` found to apply, by their index. */
export const noticed = new Int32Array(32);
let length = 0;

function note(trait: Trait, first: number, second: number, third: number, fourth: number): void {
  noticed[length++] = trait.start + ((first * trait.second + second) * trait.third + third) * trait.fourth + fourth;
}

/** From 0 to 4: one card, two, three, up to six, more. */
function lengthClass(cards: number): number {
  return cards > 6 ? 4 : min(cards - 1, 3);
}

function notePlan(stance: number, tally: number): void {
  const weak = weakGroups(tally);
  const strong = strongGroups(tally);
  const unbeatable = unbeatableGroups(tally);

  note(TRAITS.plan, stance, min(weak, 5), min(strong, 2), min(unbeatable, 3));
  note(TRAITS.pace, stance, min(weak + strong + unbeatable, 7), lengthClass(outlook.shortestHand), 0);
  note(TRAITS.field, stance, min(outlook.opponents - 1, 3), lengthClass(outlook.longestHand), 0);
}

function noteExits(board: Board, ranks: Ranks, jokers: number, revolution: boolean): void {
  const fouls = foulRanks(board.setting.rules, revolution ? THREE : TWO);

  note(TRAITS.exits, min(countBits(ranks & ~fouls), 3), min(countBits(ranks & fouls) + jokers, 3), 0, 0);
}

function notePass(board: Board, hand: Hand): void {
  const { rules } = board.setting;
  const ownerHolds = board.pile === PASS ? 0 : board.counts[board.owner];
  const sitsOut = rules.pass === 'sits-out' && !board.duty ? 1 : 0;
  const toSpeak = min(countBits(board.waiting) - 1, 2);

  notePlan(PASSING, outlook.tally);
  note(TRAITS.pass, ownerHolds === 0 ? 5 : lengthClass(ownerHolds), min(sizeOf(board.pile), 3), toSpeak, sitsOut);
  if (rules.foulFinish) noteExits(board, hand.ranks, hand.jokers, board.revolution);
}

function noteSet(board: Board, hand: Hand, move: Move, answer: number, grade: Grade): void {
  const rank = rankIn(move);
  const size = min(sizeOf(move), 3);
  const leftBehind = BAG_SIZES[hand.bags[rank] - suitsIn(move)];
  const above = countBits(hand.ranks & ranksAbove(rank, board.revolution));
  const comeback = outlook.bestRanks[size];

  note(TRAITS.spend, answer, min(sizeOf(move), 4) - 1, grade, outlook.opponents === 1 ? 1 : 0);
  note(TRAITS.order, answer, min(countBits(hand.ranks) - 1 - above, 4), min(above, 4), 0);
  note(TRAITS.cover, answer, size - 1, comeback < 0 || comeback === rank ? GRADES : gradeOf(comeback, size), 0);
  if (leftBehind > 0) note(TRAITS.split, answer, min(size, 2) - 1, min(leftBehind, 3) - 1, gradeOf(rank, 1));

  if (board.setting.rules.runs && (suitsInRuns(hand, rank) & suitsIn(move)) !== 0) {
    note(TRAITS.breaksRun, answer, size - 1, 0, 0);
  }
}

function noteRun(board: Board, move: Move, answer: number, emptied: Ranks): void {
  const broken = countBits(naturalRanksIn(move) & ~emptied);
  const height = strengthOf(rankIn(move) + 1, board.revolution) >> 2;

  note(TRAITS.run, answer, min(countBits(emptied), 4), min(broken, 3), min(height, 2));
}

function noteRevolution(board: Board, ranks: Ranks): void {
  note(TRAITS.revolution, max(-3, min(revolutionGain(board, ranks), 3)) + 3, 0, 0, 0);
}

function noteJokers(board: Board, move: Move, answer: number): void {
  const inPlay = isRun(move) ? 2 : 1;
  const cardsLeft = board.counts[board.turn] - sizeOf(move);

  for (let joker = 0; joker < jokersIn(move); joker++) {
    note(TRAITS.jokers, answer, rankIn(move) === JOKER_RANK ? 0 : inPlay, lengthClass(max(cardsLeft, 1)), 0);
  }
}

function noteFlourishes(board: Board, move: Move, answer: number): void {
  const { pile } = board;
  const { rules } = board.setting;

  if (pile !== PASS && sizeOf(move) !== sizeOf(pile)) note(TRAITS.flourish, answer, FLOURISH.otherSize, 0, 0);
  if (kindOf(move) === kindOf(pile)) note(TRAITS.flourish, answer, FLOURISH.match, 0, 0);
  if (rules.suitLock && pile !== PASS && locksSuits(board, move)) note(TRAITS.flourish, answer, FLOURISH.lock, 0, 0);
  if (rules.eightCut && rankIn(move) === EIGHT) note(TRAITS.flourish, answer, FLOURISH.eightCut, 0, 0);
  if (rules.spadeThree && move === SPADE_THREE) note(TRAITS.flourish, answer, FLOURISH.spadeThree, 0, 0);
}

/** 0 if the play is sure to hold the trick, 1 if it is likely to, and 2 if not. */
function riskOf(board: Board, move: Move, grade: Grade, repliers: number): number {
  if (repliers === 0 || cuts(board, move)) return 0;

  const turnedRound = board.jackBack !== flipsJackBack(board, move) && rankIn(move) !== JOKER_RANK;
  const gradeNow = turnedRound ? max(1, GRADES - 1 - grade) : grade;

  return min((gradeNow + 1) >> 1, 2);
}

function notePlay(board: Board, hand: Hand, move: Move): void {
  const answer = board.pile === PASS ? 0 : 1;
  const grade = gradeOfPlay(move);
  const repliers = countBits(board.holders & ~board.sittingOut) - 1;
  const revolts = startsRevolution(board, move);
  const emptied = ranksUsedUp(hand, move);

  notePlan(3 * answer + riskOf(board, move, grade, repliers), tallyAfter(hand, move));
  note(TRAITS.race, answer, lengthClass(outlook.shortestHand), min(sizeOf(move), 3) - 1, grade >> 1);
  if (answer === 1) note(TRAITS.hold, min(repliers, 3), grade, 0, 0);

  if (isRun(move)) noteRun(board, move, answer, emptied);
  else if (rankIn(move) !== JOKER_RANK) noteSet(board, hand, move, answer, grade);

  if (jokersIn(move) > 0) noteJokers(board, move, answer);
  if (revolts) noteRevolution(board, hand.ranks & ~emptied);
  if (board.setting.rules.foulFinish) {
    noteExits(board, hand.ranks & ~emptied, hand.jokers - jokersIn(move), board.revolution !== revolts);
  }
  noteFlourishes(board, move, answer);
}

/** Fills `noticed` for a move of the seat in turn, after a `survey`, and says how many weights apply. */
export function notice(board: Board, hand: Hand, move: Move): number {
  length = 0;

  if (move === PASS) notePass(board, hand);
  else notePlay(board, hand, move);

  return length;
}
