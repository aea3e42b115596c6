import type { Random } from '../random';
import type { Action } from '../round/action';
import type { SeatView } from '../round/view';
import { candidatesOf } from './search/candidates';
import { gatherEvidence } from './search/evidence';
import { bestCandidate } from './search/search';

const MOST_CANDIDATES = 6;

/** The most moves imagined for one decision. */
const EFFORT = 7000;

/** Tries its most promising moves on deals that fit what it has seen, and makes the one that earns most. */
export function expert(view: SeatView, random: Random): Action {
  const evidence = gatherEvidence(view);

  return bestCandidate(evidence, candidatesOf(evidence, MOST_CANDIDATES), EFFORT, random).action;
}
