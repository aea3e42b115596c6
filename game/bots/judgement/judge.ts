import stored from '../learned/judgement.json';
import type { Board } from '../model/board';
import { goesOut } from '../model/effects';
import type { Hand } from '../model/hand';
import { listedMoves, MOST_MOVES } from '../model/list-moves';
import { countBits, type PackedMove } from '../model/move';
import { policy, scoreMoves, scores } from '../policy/policy';
import { DeepNetwork } from './deep-network';
import { JUDGEMENT_LAYOUT } from './feature-tables';
import { outcomeFeatures } from './hand-left';
import { describeOutcome } from './outcome';
import { describeTable, tableFeatures } from './table';

/** Says what a move is worth: from -1 for the worst place that is left, to 1 for the best. */
export const judgement = new DeepNetwork(JUDGEMENT_LAYOUT);

/** The file holds them as text, since a list would cost 5 MB in every process, and most never ask for a judgement. */
export function storedWeights(): number[] {
  return JSON.parse(`[${stored}]`);
}

/** A move starts so far behind for each score that it trails in the policy, and the network learns the rest. */
export const POINTS_A_GAP = 0.03;

/** How many of the policy's best moves are judged, and how far behind its first they may be, in scores. */
interface Breadth {
  most: number;
  behind: number;
}

/** For a real decision, and for an imagined one. */
export const WIDE: Breadth = { most: 6, behind: 14 };
export const NARROW: Breadth = { most: 3, behind: 8 };

/** The policy's best moves, its first one first. Filled by `drawUpShortlist`, and their points by `judgeShortlist`. */
export const shortlist = {
  length: 0,
  moves: new Int32Array(MOST_MOVES),
  gaps: new Float64Array(MOST_MOVES),
  points: new Float64Array(MOST_MOVES),
};

function insert(move: PackedMove, gap: number, most: number): void {
  const { moves, gaps } = shortlist;
  let place = shortlist.length;

  for (; place > 0 && gaps[place - 1] > gap; place--) {
    moves[place] = moves[place - 1];
    gaps[place] = gaps[place - 1];
  }

  moves[place] = move;
  gaps[place] = gap;
  shortlist.length = Math.min(shortlist.length + 1, most);
}

/** From the `listedMoves`. A move that ends the hand is alone on the list, or not on it. */
export function drawUpShortlist(board: Board, hand: Hand, count: number, { most, behind }: Breadth): void {
  const first = count === 1 ? 0 : scoreMoves(policy, board, hand, count);
  shortlist.length = 0;

  if (count === 1 || goesOut(board, listedMoves[first])) return insert(listedMoves[first], 0, most);

  for (let index = 0; index < count; index++) {
    const gap = scores[first] - scores[index];
    if (gap <= behind && !goesOut(board, listedMoves[index])) insert(listedMoves[index], gap, most);
  }
}

/** The points halfway between the best and the worst place that is left, and those that a whole unit of judgement is worth. */
export function middleOf({ setup, outs, holders }: Board): number {
  return (setup.points[outs] + setup.points[outs + countBits(holders) - 1]) / 2;
}

export function stakeOf(board: Board): number {
  return Math.max(0.5, board.setup.points[board.outs] - middleOf(board));
}

/** Gives the index of the best move of a shortlist of several. */
export function judgeShortlist(board: Board, hand: Hand): number {
  const { moves, gaps, points, length } = shortlist;
  const middle = middleOf(board);
  const stake = stakeOf(board);
  let best = 0;

  if (!judgement.isLoaded) judgement.load(storedWeights(), 1);

  describeTable(board, hand);
  judgement.consider(tableFeatures);

  for (let index = 0; index < length; index++) {
    describeOutcome(board, hand, moves[index], gaps[index]);
    points[index] = middle + stake * judgement.valueOf(outcomeFeatures) - POINTS_A_GAP * gaps[index];
    if (points[index] > points[best]) best = index;
  }

  return best;
}
