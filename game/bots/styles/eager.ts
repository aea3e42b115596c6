import { strengthOf } from '../../cards';
import { type Board, orderIsReversed } from '../model/board';
import { listed } from '../model/list-moves';
import { isRun, jokersIn, type Move, PASS, rankIn, sizeOf } from '../model/move';

const RELUCTANCE = { joker: 16, misfit: 64, pass: 1024 };

function reluctance(board: Board, move: Move): number {
  if (move === PASS) return RELUCTANCE.pass;

  const misfit = board.pile === PASS ? Number(isRun(move)) : Math.abs(sizeOf(move) - sizeOf(board.pile));

  return (
    misfit * RELUCTANCE.misfit + jokersIn(move) * RELUCTANCE.joker + strengthOf(rankIn(move), orderIsReversed(board))
  );
}

/** Of the `listed` moves, the one that a beginner makes: as low as possible, and a pass only when there is no play. */
export function eagerMove(board: Board, count: number): Move {
  let best = listed[0];

  for (let index = 1; index < count; index++) {
    if (reluctance(board, listed[index]) < reluctance(board, best)) best = listed[index];
  }

  return best;
}
