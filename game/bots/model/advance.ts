import { EIGHT, JACK, JOKER_RANK, THREE, TWO } from '../../cards';
import type { Seat } from '../../round/position';
import { type Board, foulRanks, nextAmong, NOBODY, orderIsReversed, ranksAbove, topRankOn } from './board';
import { removeCards } from './hand';
import {
  commonCards,
  countBits,
  isRun,
  jokersIn,
  kindOf,
  lowestBit,
  type Move,
  PASS,
  rankIn,
  ranksIn,
  singleOf,
  sizeOf,
  suitsIn,
} from './move';

export const SPADE_THREE = singleOf('3S');
export const LONE_JOKER = singleOf('JK');

function matchesPile({ pile }: Board, move: Move): boolean {
  return kindOf(move) === kindOf(pile) && !isRun(move) && rankIn(move) !== JOKER_RANK;
}

function isOrdinaryAnswer(board: Board, seat: Seat, move: Move): boolean {
  const { pile, lock } = board;
  if (seat !== board.turn || sizeOf(move) !== sizeOf(pile) || isRun(move) !== isRun(pile)) return false;
  if (lock !== 0 && commonCards(lock, suitsIn(move)) !== suitsIn(move)) return false;
  if (matchesPile(board, move)) return board.setting.rules.equal !== 'illegal';
  if (board.duty) return false;

  return rankIn(move) === JOKER_RANK || (ranksAbove(rankIn(pile), orderIsReversed(board)) & (1 << rankIn(move))) !== 0;
}

function continuesRow({ pile }: Board, move: Move): boolean {
  return pile !== PASS && rankIn(move) === rankIn(pile) && !isRun(move) && !isRun(pile);
}

export function isFoul(board: Board, seat: Seat, move: Move): boolean {
  const { rules } = board.setting;
  if (!rules.foulFinish || sizeOf(move) < board.counts[seat]) return false;

  return jokersIn(move) > 0 || (ranksIn(move) & foulRanks(rules, topRankOn(board))) !== 0;
}

export function startsRevolution(board: Board, move: Move): boolean {
  if (sizeOf(move) < 4) return false;

  const { revolution } = board.setting.rules;
  if (revolution === 'any-four') return !isRun(move) || sizeOf(move) >= 5;
  if (revolution === 'off' || isRun(move)) return false;

  return rankIn(move) === THREE || (board.revolution && rankIn(move) === TWO);
}

export function flipsJackBack(board: Board, move: Move): boolean {
  return board.setting.rules.jackBack && (ranksIn(move) & (1 << JACK)) !== 0;
}

/** Whether the cards themselves end the trick at once. */
export function cuts(board: Board, move: Move): boolean {
  const { rules } = board.setting;

  if (rankIn(move) === topRankOn(board) && !isRun(move) && (rules.twos === 'clear' || rules.twos === 'trump')) {
    return true;
  }
  if (rules.eightCut && (ranksIn(move) & (1 << EIGHT)) !== 0) return true;
  if (rules.spadeThree && board.pile === LONE_JOKER && move === SPADE_THREE) return true;

  return continuesRow(board, move) && board.row + sizeOf(move) === 4 && rules.completion !== 'off';
}

export function locksSuits({ pile }: Board, move: Move): boolean {
  return suitsIn(move) === suitsIn(pile) && (isRun(move) || jokersIn(move) + jokersIn(pile) === 0);
}

function startTrick(board: Board, winner: Seat): void {
  board.turn = board.counts[winner] > 0 ? winner : nextAmong(board, board.holders, winner);
  board.waiting = board.holders;
  board.sittingOut = 0;
  board.pile = PASS;
  board.lock = 0;
  board.duty = false;
  board.jackBack = false;
}

function leave(board: Board, seat: Seat): void {
  board.counts[seat] = 0;
  board.holders &= ~(1 << seat);
}

function takePlace(board: Board, seat: Seat, foul: boolean): void {
  const { rules, president } = board.setting;

  leave(board, seat);
  board.places[seat] = foul ? board.counts.length - 1 - board.fouls++ : board.outs++;

  if (rules.downfall && !foul && board.outs === 1 && president !== NOBODY && board.counts[president] > 0) {
    board.fallen = president;
    leave(board, president);
  }
}

function endRound(board: Board): void {
  if (board.holders !== 0) board.places[lowestBit(board.holders)] = board.outs;
  if (board.fallen !== NOBODY) board.places[board.fallen] = board.counts.length - 1 - board.fouls;

  board.turn = NOBODY;
}

function awaitAnswers(board: Board, seat: Seat, matched: boolean): void {
  const { equal } = board.setting.rules;

  board.waiting = board.holders & ~board.sittingOut & ~(1 << seat);
  board.duty = matched && equal === 'match-or-pass';
  if (matched && equal === 'skips' && board.waiting !== 0) board.waiting ^= 1 << nextAmong(board, board.waiting, seat);

  if (board.waiting === 0) startTrick(board, seat);
  else board.turn = nextAmong(board, board.waiting, seat);
}

function play(board: Board, seat: Seat, move: Move): void {
  const { rules } = board.setting;
  const foul = isFoul(board, seat, move);
  const cut = cuts(board, move);
  const matched = matchesPile(board, move) && isOrdinaryAnswer(board, seat, move);

  if (rules.suitLock && board.pile !== PASS) {
    if (!isOrdinaryAnswer(board, seat, move)) board.lock = 0;
    else if (locksSuits(board, move)) board.lock = suitsIn(move);
  }
  if (startsRevolution(board, move)) board.revolution = !board.revolution;
  if (flipsJackBack(board, move)) board.jackBack = !board.jackBack;

  board.row = sizeOf(move) + (continuesRow(board, move) ? board.row : 0);
  board.pile = move;
  board.owner = seat;
  board.mustInclude = PASS;
  board.counts[seat] -= sizeOf(move);
  removeCards(board.unplayed, move);

  const wentOut = board.counts[seat] === 0;
  if (wentOut) takePlace(board, seat, foul);

  if (countBits(board.holders) <= 1) endRound(board);
  else if (cut || (wentOut && rules.goingOut === 'clears')) startTrick(board, seat);
  else awaitAnswers(board, seat, matched);
}

function pass(board: Board, seat: Seat): void {
  board.waiting ^= 1 << seat;
  if (!board.duty && board.setting.rules.pass === 'sits-out') board.sittingOut |= 1 << seat;
  board.duty = false;

  if (board.waiting === 0) startTrick(board, board.owner);
  else board.turn = nextAmong(board, board.waiting, seat);
}

/** Makes a legal move. The seat's hand is the caller's to change. */
export function advance(board: Board, seat: Seat, move: Move): void {
  if (move === PASS) pass(board, seat);
  else play(board, seat, move);
}
