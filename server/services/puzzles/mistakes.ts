import type { Explanation, Mark } from '@/game/bots/review-types';
import { reasonAgainst } from '@/game/bots/review/reasons';
import { type Answer, judgeAnswer } from '@/game/puzzles/better-move';
import { readAction } from '@/game/record/notation';
import { readRecord } from '@/game/record/read';
import type { BotLevel } from '@/game/record/record';
import { replay } from '@/game/record/replay';
import { isRefusal, type Refusal } from '@/game/refusal';
import { type Action, splitAction } from '@/game/round/action';
import { judgeAction } from '@/game/round/judge';
import { awaited } from '@/game/round/position';
import { type SeatView, viewOf } from '@/game/round/view';
import type { PresetName } from '@/game/rules/presets';
import type { TitleSet } from '@/game/table/title-names';
import type { Caller } from '@/server/accounts/accounts';
import { SIGNED_OUT } from '@/server/accounts/viewer';
import type { Limits } from '@/server/limits';
import type { Database } from '@/server/store/database';
import { learnedIn, type MoveId, saveLearned } from '@/server/store/puzzles/learned';
import { findRound } from '@/server/store/results/archive';
import type { Mistake, ReviewService } from '../reviews/reviews';
import { refuse } from './refusals';

export interface MistakesProgress {
  /** The newest that has not been gone through. */
  next: MoveId | null;
  done: number;
  /** How many of the player's rounds are still being reviewed. */
  reviewing: number;
}

/** A marked move as it is set again, with nothing of the answer or of the other hands. */
export interface SetMistake extends MoveId {
  view: SeatView;
  preset: PresetName;
  titleSet: TitleSet;
  players: { id: string; name: string; level: BotLevel | null }[];
  made: Action;
  mark: Mark | null;
  /** How many others have not been gone through. */
  others: number;
}

export interface Mended {
  /** With `shown`, the player gave up. */
  answer: Extract<Answer, 'best' | 'sure'> | 'shown';
  move: Action;
  why: Omit<Explanation, 'line'> | null;
}

export type MistakeVerdict = Mended | { answer: Extract<Answer, 'same' | 'other'> };

function viewBefore({ record, decision }: Mistake): SeatView {
  const read = readRecord(record);
  const rounds = isRefusal(read) ? read : replay(read);
  if (isRefusal(rounds)) throw new Error(`A reviewed round does not replay: ${rounds.code}`);

  return viewOf(rounds[decision.action], decision.seat);
}

/** Holding back a completion out of turn is not a move that can be made on the table. */
function canBeMended(mistake: Mistake): boolean {
  const { record, decision } = mistake;
  const mayBeHeldBack = record.rules.completion === 'any-time' && splitAction(decision.bestAction).verb === 'pass';

  return !mayBeHeldBack || awaited(viewBefore(mistake).position).includes(decision.seat);
}

function isAt({ roundId, decision }: Mistake, move: MoveId): boolean {
  return roundId === move.roundId && decision.action === move.action;
}

function verdictOn(mistake: Mistake, line: unknown): MistakeVerdict | Refusal {
  const { record, decision } = mistake;
  const best = splitAction(decision.bestAction);
  const why = decision.why && { reason: decision.why.reason, chances: decision.why.chances };
  if (line === null) return { answer: 'shown', move: best, why };

  const read = readAction(line);
  if (isRefusal(read)) return read;

  const view = viewBefore(mistake);
  const tried = { ...read, seat: view.seat };
  const refusal = judgeAction(view.position, view.hand, tried);
  if (refusal !== null) return refusal;

  const made = splitAction(record.actions[decision.action]);
  const answer = judgeAnswer(view, tried, made, best);
  if (answer === 'same' || answer === 'other') return { answer };

  if (answer === 'sure' || why === null) return { answer, move: tried, why: null };

  // Its suits may differ from those of the review's move, and the reason must hold for these.
  return { answer, move: tried, why: { ...why, reason: reasonAgainst(view, made, tried) } };
}

/** Sets a player their own marked moves again, and remembers which they have been through. */
export class MistakeService {
  constructor(
    private readonly reviews: Pick<ReviewService, 'mistakesOf' | 'catchUp'>,
    private readonly database: Database,
    private readonly limits: Limits,
  ) {}

  /** It also has the caller's latest rounds reviewed. */
  async progress(caller: Caller): Promise<MistakesProgress> {
    const reviewing = await this.reviews.catchUp(caller);
    const { all, left } = await this.mistakesOf(caller);
    const next = left.length === 0 ? null : { roundId: left[0].roundId, action: left[0].decision.action };

    return { next, done: all.length - left.length, reviewing };
  }

  async open(caller: Caller, move: MoveId): Promise<SetMistake | null> {
    const { all, left } = await this.mistakesOf(caller);
    const mistake = all.find((found) => isAt(found, move));
    const round = mistake && (await findRound(this.database, move.roundId, caller.viewer?.id ?? null));
    if (!mistake || !round) return null;

    const { record, players, titleSet } = round;

    return {
      ...move,
      view: viewBefore(mistake),
      preset: record.rules.preset,
      titleSet,
      players: players.map(({ id, name }, seat) => ({ id, name, level: record.bots?.[seat] ?? null })),
      made: splitAction(record.actions[move.action]),
      mark: mistake.decision.mark,
      others: left.filter((other) => other !== mistake).length,
    };
  }

  /** Takes an action line, or null to be shown the better move. */
  async answer(caller: Caller, move: MoveId, line: unknown): Promise<MistakeVerdict | Refusal> {
    if (caller.viewer === null) return SIGNED_OUT;

    const tooMany = await this.limits.spend('puzzle', caller.address);
    if (tooMany !== null) return tooMany;

    const inRound = await this.reviews.mistakesOf(caller.viewer.id, move.roundId);
    const mistake = inRound.find((found) => isAt(found, move) && canBeMended(found));
    if (mistake === undefined) return refuse.noSuchMistake();

    const verdict = verdictOn(mistake, line);
    if ('move' in verdict) await saveLearned(this.database, caller.viewer.id, move);

    return verdict;
  }

  private async mistakesOf({ viewer }: Caller): Promise<{ all: Mistake[]; left: Mistake[] }> {
    if (viewer === null) return { all: [], left: [] };

    const all = (await this.reviews.mistakesOf(viewer.id)).filter(canBeMended);
    const learned = await learnedIn(this.database, viewer.id, [...new Set(all.map(({ roundId }) => roundId))]);

    return { all, left: all.filter((mistake) => !learned.some((move) => isAt(mistake, move))) };
  }
}
