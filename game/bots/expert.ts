import type { Random } from '../random';
import type { Action } from '../round/action';
import type { SeatView } from '../round/view';
import { copyBoard } from './model/board';
import { actionOf, handFrom } from './model/cards';
import { copyHand, handWithout } from './model/hand';
import { PASS } from './model/move';
import { type Candidate, candidatesOf } from './search/candidates';
import { EndingSolver, isSmallOpenEnding } from './search/ending-solver';
import { type Assumptions, type Evidence, gatherEvidence } from './search/evidence';
import { winnerOfRace } from './search/race';
import { sureWin } from './search/sure-win';

export const ANY_OPPONENTS: Assumptions = {
  shares: { eager: 0.06, steady: 0.06, careful: 0.62, plain: 0.26 },
  temperature: 2,
};

const MOST_CANDIDATES = 8;

/** The most moves imagined for one decision. */
const FULL_EFFORT = 14_000;
const SOLVING_SHARE = 0.7;

/** In the two hands together. A larger ending can rarely be solved within the effort. */
const MOST_CARDS_TO_SOLVE = 20;

/** With two players left, the first candidate that wins against any defence, if one is found before the solver gives up. */
function winningEnding(
  { view, board }: Evidence,
  candidates: Candidate[],
  solver: EndingSolver,
): Candidate | undefined {
  if (!isSmallOpenEnding(board, MOST_CARDS_TO_SOLVE)) return undefined;

  const own = handFrom(view.hand, board.setup.order);
  const other = handWithout(board.unplayed, own);

  return candidates.find((candidate) => {
    const after = copyBoard(board);
    const hands = board.counts.map((_, seat) => copyHand(seat === view.seat ? own : other));
    candidate.make(after, hands);

    return solver.finishesAhead(after, hands, view.seat) && !solver.gaveUp;
  });
}

/** Takes a win that it can prove. Otherwise it tries its most promising moves on deals that fit what it has seen. */
export function expert(view: SeatView, random: Random, effort: number): Action {
  const evidence = gatherEvidence(view, ANY_OPPONENTS);
  const candidates = candidatesOf(evidence, MOST_CANDIDATES);
  if (candidates.length === 1) return candidates[0].action;

  const { order } = evidence.board.setup;
  const win = view.position.givers.length > 0 ? PASS : sureWin(evidence.board, handFrom(view.hand, order));
  if (win !== PASS) return actionOf(view.seat, win, order);
  if (effort === 0) return candidates[0].action;

  const moves = effort * FULL_EFFORT;
  const solver = new EndingSolver(moves * SOLVING_SHARE);
  const proven = winningEnding(evidence, candidates, solver);

  return (proven ?? winnerOfRace(evidence, candidates, moves - solver.positions, random)).action;
}
