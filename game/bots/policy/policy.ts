import { fraction, type Random } from '../../random';
import storedPlain from '../learned/plain.json';
import storedPolicy from '../learned/policy.json';
import type { Board } from '../model/board';
import { goesOut, isFoul } from '../model/effects';
import type { Hand } from '../model/hand';
import { listedMoves, listMoves, MOST_MOVES } from '../model/list-moves';
import type { PackedMove } from '../model/move';
import { POLICY_LAYOUT } from './feature-tables';
import { describeMove, describeTurn, moveFeatures } from './features';
import { likingFor } from './likings';
import { Network } from './network';
import { situation } from './situation';

/** Scores a move by the points that it earns a careful player. */
export const policy = new Network(POLICY_LAYOUT, storedPolicy);
/** Scores a move by how often players who go by rules of thumb make it. */
export const plainPolicy = new Network(POLICY_LAYOUT, storedPlain);

export const POINTS_A_SCORE = 0.04;
/** A network's value is in units of so many scores. */
export const SCORES_A_VALUE = 10;

/** Going out cleanly is always right, and a foul never is, so neither is left to learning. */
const FINISH = 200;

/** For each of the `listedMoves`. Filled by `scoreMoves`, and turned into chances by `scoresToChances`. */
export const scores = new Float64Array(MOST_MOVES);

function scoreOf(network: Network, board: Board, hand: Hand, move: PackedMove): number {
  if (goesOut(board, move)) return isFoul(board, board.turn, move) ? -FINISH : FINISH;

  describeMove(board, hand, move);

  return SCORES_A_VALUE * network.valueOf(moveFeatures);
}

/** Scores the `listedMoves`, and gives the index of the best. */
export function scoreMoves(network: Network, board: Board, hand: Hand, count: number): number {
  let best = 0;

  describeTurn(board, hand);
  network.consider(situation);

  for (let index = 0; index < count; index++) {
    scores[index] = scoreOf(network, board, hand, listedMoves[index]);
    if (scores[index] > scores[best]) best = index;
  }

  return best;
}

/** The greater the temperature, the more often a move that scores less is chosen. */
export function scoresToChances(count: number, best: number, temperature: number): void {
  const top = scores[best];
  let total = 0;

  for (let index = 0; index < count; index++) {
    scores[index] = Math.exp((scores[index] - top) / temperature);
    total += scores[index];
  }

  for (let index = 0; index < count; index++) scores[index] /= total;
}

/** The index that a fraction picks among the chances in `scores`. */
function pickByChance(count: number, luck: number): number {
  let left = luck;

  for (let index = 0; index < count - 1; index++) {
    left -= scores[index];
    if (left < 0) return index;
  }

  return count - 1;
}

export function drawnByPolicy(board: Board, hand: Hand, temperature: number, random: Random): PackedMove {
  const count = listMoves(board, hand);
  if (count === 1) return listedMoves[0];

  scoresToChances(count, scoreMoves(policy, board, hand, count), temperature);

  return listedMoves[pickByChance(count, fraction(random))];
}

/**
 * The move of a careful player whose likes differ from the policy's, the more so the greater the temperature. One `temper`,
 * a fraction, gives the same likes all round. Without them a search would plan on the policy's own oddities.
 */
export function carefulMove(board: Board, hand: Hand, count: number, temper: number, temperature: number): PackedMove {
  let best = 0;

  scoreMoves(policy, board, hand, count);

  for (let index = 0; index < count; index++) {
    scores[index] += temperature * likingFor(listedMoves[index], temper);
    if (scores[index] > scores[best]) best = index;
  }

  return listedMoves[best];
}

/** The move of a player who goes by rules of thumb. One `temper`, a fraction, makes them as ready to pass all round. */
export function plainMove(board: Board, hand: Hand, count: number, temper: number): PackedMove {
  scoresToChances(count, scoreMoves(plainPolicy, board, hand, count), 1);

  return listedMoves[pickByChance(count, temper)];
}

/** The plays and the pass open to the seat in turn, the best first. */
export function rankedMoves(board: Board, hand: Hand): { move: PackedMove; score: number }[] {
  const count = listMoves(board, hand);
  scoreMoves(policy, board, hand, count);

  return Array.from(listedMoves.subarray(0, count), (move, index) => ({ move, score: scores[index] })).sort(
    (a, b) => b.score - a.score,
  );
}
