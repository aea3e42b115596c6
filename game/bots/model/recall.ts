import { splitAction } from '../../round/action';
import { readPlay } from '../../round/judge';
import type { Seat } from '../../round/position';
import { openingPosition } from '../../round/round';
import type { RoundView } from '../../round/view';
import { advance } from './advance';
import { type Board, openingBoard } from './board';
import { type Move, moveOf, PASS } from './move';

/** The board after the view's actions, each of which `witness` sees just before it is made. An exchange counts as done. */
export function boardOf(view: RoundView, witness?: (board: Board, seat: Seat, move: Move) => void): Board {
  const board = openingBoard(openingPosition(view.position, view.opening));

  for (const { seat, cards } of view.actions.map(splitAction)) {
    const move = cards.length === 0 ? PASS : moveOf(readPlay(cards, view.position.rules));

    witness?.(board, seat, move);
    advance(board, seat, move);
  }

  return board;
}
