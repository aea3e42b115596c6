import type { Board } from '../model/board';
import type { Hand } from '../model/hand';
import { listMoves } from '../model/list-moves';
import type { PackedMove } from '../model/move';
import { likingFor } from '../policy/likings';
import { POINTS_A_SCORE, rankedMoves, type ScoredMove } from '../policy/policy';
import { drawUpShortlist, judgeShortlist, NARROW, shortlist, WIDE } from './judge';

/** The judgement's share in a score. The policy errs in other places, so a blend beats either. */
const TRUST = 0.7;

/** How far a move of the judged `shortlist` is ahead of its first, in scores. */
function leadAt(place: number): number {
  const { points, gaps } = shortlist;

  return (TRUST * (points[place] - points[0])) / POINTS_A_SCORE - (1 - TRUST) * gaps[place];
}

/** As `rankedMoves`, with the judgement's say on the policy's best few. The rest stay as far behind the policy's first. */
export function judgedMoves(board: Board, hand: Hand): ScoredMove[] {
  const ranked = rankedMoves(board, hand);

  drawUpShortlist(board, hand, listMoves(board, hand), WIDE);
  if (shortlist.length === 1) return ranked;

  judgeShortlist(board, hand);

  const judged = ranked.map(({ move, score }) => {
    const place = shortlist.moves.subarray(0, shortlist.length).indexOf(move);

    return { move, score: place < 0 ? score : ranked[0].score + leadAt(place) };
  });

  return judged.sort((a, b) => b.score - a.score);
}

/** As `carefulMove`, with the judgement's say. It leaves the moves that it weighed on the `shortlist`. */
export function judgedMove(board: Board, hand: Hand, temper: number, temperature: number): PackedMove {
  const { moves } = shortlist;
  let best = 0;
  let bestScore = -Infinity;

  drawUpShortlist(board, hand, listMoves(board, hand), NARROW);
  if (shortlist.length === 1) return moves[0];

  judgeShortlist(board, hand);

  for (let place = 0; place < shortlist.length; place++) {
    const score = leadAt(place) + temperature * likingFor(moves[place], temper);
    if (score <= bestScore) continue;

    best = place;
    bestScore = score;
  }

  return moves[best];
}
