import { fraction, type Random } from '../../random';
import { isFoul } from '../model/advance';
import type { Board } from '../model/board';
import type { Hand } from '../model/hand';
import { listed, listMoves, MOST_MOVES } from '../model/list-moves';
import { type Move, sizeOf } from '../model/move';
import { notice, noticed } from './notice';
import { survey } from './outlook';
import { type TraitName, TRAITS, WEIGHT_COUNT } from './traits';
import learned from './weights.json';

/** Going out cleanly is always right, and a foul never is, so neither is left to learning. */
const FINISH = 30;

export const weights = new Float64Array(WEIGHT_COUNT);
for (const name of Object.keys(learned) as TraitName[]) weights.set(learned[name], TRAITS[name].start);

/** For each of the `listed` moves. Filled by `scoreMoves`, and turned into chances by `scoresToChances`. */
export const scores = new Float64Array(MOST_MOVES);

function scoreOf(board: Board, hand: Hand, move: Move): number {
  if (sizeOf(move) === board.counts[board.turn]) return isFoul(board, board.turn, move) ? -FINISH : FINISH;

  let score = 0;
  for (let index = notice(board, hand, move) - 1; index >= 0; index--) score += weights[noticed[index]];

  return score;
}

/** Scores the `listed` moves after a `survey`, and gives the index of the best. */
export function scoreMoves(board: Board, hand: Hand, count: number): number {
  let best = 0;

  for (let index = 0; index < count; index++) {
    scores[index] = scoreOf(board, hand, listed[index]);
    if (scores[index] > scores[best]) best = index;
  }

  return best;
}

/** The greater the looseness, the more often a move that scores less is chosen. */
export function scoresToChances(count: number, best: number, looseness: number): void {
  const top = scores[best];
  let total = 0;

  for (let index = 0; index < count; index++) {
    scores[index] = Math.exp((scores[index] - top) / looseness);
    total += scores[index];
  }

  for (let index = 0; index < count; index++) scores[index] /= total;
}

/** An index drawn by the chances in `scores`. */
export function drawByChance(count: number, random: Random): number {
  let left = fraction(random);

  for (let index = 0; index < count - 1; index++) {
    left -= scores[index];
    if (left < 0) return index;
  }

  return count - 1;
}

export function drawnByInstinct(board: Board, hand: Hand, looseness: number, random: Random): Move {
  const count = listMoves(board, hand);
  if (count === 1) return listed[0];

  survey(board, hand);
  scoresToChances(count, scoreMoves(board, hand, count), looseness);

  return listed[drawByChance(count, random)];
}
