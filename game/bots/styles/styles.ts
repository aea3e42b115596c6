import { carefulMove, plainMove } from '../policy/policy';
import { assess } from '../policy/assessment';
import type { Board } from '../model/board';
import type { Hand } from '../model/hand';
import { listMoves } from '../model/list-moves';
import type { PackedMove } from '../model/move';
import { eagerMove } from './eager';
import { steadyMove } from './steady';

/** Always as low as possible, like Easy. */
export const EAGER = 0;
/** By rules of thumb, like Normal. */
export const STEADY = 1;
/** By the learned policy, like Expert before it looks ahead. */
export const CAREFUL = 2;
/** By rules of thumb that are not known, like most people and other bots. */
export const PLAIN = 3;

export const STYLES = [EAGER, STEADY, CAREFUL, PLAIN] as const;

/** A way of playing that Expert can recognise in others, and imitate when it looks ahead. */
export type Style = (typeof STYLES)[number];

export function moveInStyle(style: Style, board: Board, hand: Hand, temper = 0.5, temperature = 0): PackedMove {
  const count = listMoves(board, hand);
  if (count === 1 || style === EAGER) return eagerMove(board, count);
  if (style === CAREFUL) return carefulMove(board, hand, count, temper, temperature);
  if (style === PLAIN) return plainMove(board, hand, count, temper);

  assess(board, hand);

  return steadyMove(board, hand, count);
}
