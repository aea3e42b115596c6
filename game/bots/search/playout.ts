import type { Seat } from '../../round/position';
import { advance, isFoul } from '../model/advance';
import { type Board, nextAmong, NOBODY } from '../model/board';
import { type Hand, removeCards } from '../model/hand';
import { completionFrom } from '../model/list-moves';
import { type Move, PASS } from '../model/move';

/** Chooses a move for the seat in turn, from its own hand and the board alone. */
export type Player = (board: Board, hand: Hand) => Move;

function completeOutOfTurn(board: Board, hands: Hand[]): void {
  for (
    let seat = nextAmong(board, board.holders, board.turn);
    seat !== board.turn;
    seat = nextAmong(board, board.holders, seat)
  ) {
    const move = completionFrom(board, hands[seat]);
    if (move === PASS || isFoul(board, seat, move)) continue;

    removeCards(hands[seat], move);
    return advance(board, seat, move);
  }
}

/** Makes the move of the seat in turn, and lets anyone who can complete it out of turn do so. */
export function makeMove(board: Board, hands: Hand[], move: Move): void {
  removeCards(hands[board.turn], move);
  advance(board, board.turn, move);

  if (move !== PASS && board.turn !== NOBODY && board.setting.rules.completion === 'any-time') {
    completeOutOfTurn(board, hands);
  }
}

/** Plays on until the watched seat has its place, or with `NOBODY` to the end. It gives the number of moves made. */
export function playOut(board: Board, hands: Hand[], player: Player, watched: Seat): number {
  let moves = 0;

  for (; board.turn !== NOBODY && (watched === NOBODY || board.places[watched] === NOBODY); moves++) {
    makeMove(board, hands, player(board, hands[board.turn]));
  }

  return moves;
}

export function pointsOf(board: Board, seat: Seat): number {
  return board.setting.points[board.places[seat]];
}
