import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import PQueue from 'p-queue';
import { chooseAction } from '@/game/bots/choose';
import { refuse } from '@/game/bots/refusals';
import type { Progress, Review } from '@/game/bots/review-types';
import type { PlayedOut } from '@/game/daily/play-out';
import { SEED_LIMIT } from '@/game/random';
import type { ReadRecord } from '@/game/record/read';
import type { BotLevel } from '@/game/record/record';
import type { Refusal } from '@/game/refusal';
import type { Action } from '@/game/round/action';
import type { SeatView } from '@/game/round/view';
import type { Board } from '@/game/table/table';
import type { MoveTask, ReviewTask } from './worker';
import { createWorkers, WORKER_FILE } from './workers';

export type OnProgress = (progress: Progress) => void;

/** How much search went into a move of Expert's. */
type Thought = 'full' | 'less' | 'none';

export interface Thinkers {
  /** Never waits long: the busier Expert's workers are, the less it searches, and if they are slow or broken, not at all. */
  choose: (view: SeatView, level: BotLevel) => Promise<Action>;
  /** One review runs at a time. Never rejects. */
  review: (record: ReadRecord, onProgress: OnProgress, signal?: AbortSignal) => Promise<Review | Refusal>;
  /** Expert plays a whole board. Null if its worker fails: no other level stands in. */
  playBoard: (board: Board) => Promise<PlayedOut | null>;
  /** A review's prospects alone, which never wait behind a review. Null if the worker fails, or has too many waiting. */
  prospects: (record: ReadRecord) => Promise<number[][] | null>;
  /** No review is under way, and Expert has a thread to spare. */
  isQuiet: () => boolean;
  /** Expert's moves so far. */
  thoughts: Readonly<Record<Thought, number>>;
  close: () => Promise<void>;
}

const MOVE_THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

/** For each thread. With more decisions than this under way or waiting, they share the search of this many. */
const FULL_SEARCHES = 4;

/** A worker is replaced only after this many times a move's limit, since a new one would fall further behind. */
const LIMITS_UNTIL_STUCK = 10;

const MOST_PROSPECTS_WAITING = 20;

const DEFAULTS = {
  file: WORKER_FILE,
  moveThreads: MOVE_THREADS,
  /** Expert's decisions under way or waiting. */
  mostMoves: 32 * MOVE_THREADS,
  moveMs: 1000,
  /** Reviews under way or waiting. */
  mostReviews: 12,
  reviewMs: 180_000,
  /** For a whole board, or a round's prospects. */
  roundMs: 60_000,
  idleMs: 60_000,
  /** Hears of each worker that fails or overruns. */
  onError: (_error: unknown): void => {},
};

export type ThinkerSettings = typeof DEFAULTS;

export function createThinkers(overrides: Partial<ThinkerSettings> = {}): Thinkers {
  const settings = { ...DEFAULTS, ...overrides };
  const { file, moveThreads, mostMoves, moveMs, mostReviews, reviewMs, roundMs, idleMs, onError } = settings;
  const movers = createWorkers({ file, threads: moveThreads, niceness: 2, idleMs }).on('error', onError);
  const reviewer = createWorkers({ file, threads: 1, niceness: 10, idleMs }).on('error', onError);
  const roundWorker = createWorkers({ file, threads: 1, niceness: 2, idleMs }).on('error', onError);
  // Piscina's own queue would stall after an aborted task had ended the only worker.
  const searches = new PQueue({ concurrency: moveThreads });
  const reviews = new PQueue({ concurrency: 1 });
  const rounds = new PQueue({ concurrency: 1 });
  const thoughts = { full: 0, less: 0, none: 0 };
  let moves = 0;
  let closed = false;

  function unsearchedMove(view: SeatView, seed: number): Action {
    thoughts.none++;

    return chooseAction(view, 'expert', seed, 0);
  }

  /** Null if the worker fails or is late. A search whose time ran out while it waited is never started. */
  function search(task: MoveTask): Promise<Action | null> {
    return new Promise((resolve) => {
      let isLate = false;
      const deadline = setTimeout(() => {
        isLate = true;
        resolve(null);
      }, moveMs);

      void searches.add(async () => {
        resolve(isLate || closed ? null : await runSearch(task));
        clearTimeout(deadline);
      });
    });
  }

  async function runSearch(task: MoveTask): Promise<Action | null> {
    try {
      return await movers.run(task, { signal: AbortSignal.timeout(LIMITS_UNTIL_STUCK * moveMs) });
    } catch (error) {
      if (!closed) onError(error);

      return null;
    }
  }

  async function expertMove(view: SeatView, seed: number): Promise<Action> {
    const effort = Math.min(1, (FULL_SEARCHES * moveThreads) / ++moves);
    const action = await search({ view, seed, effort });
    moves--;
    if (action === null) return unsearchedMove(view, seed);

    thoughts[effort < 1 ? 'less' : 'full']++;

    return action;
  }

  async function choose(view: SeatView, level: BotLevel): Promise<Action> {
    const seed = randomInt(SEED_LIMIT);
    if (level !== 'expert') return chooseAction(view, level, seed);

    return closed || moves >= mostMoves ? unsearchedMove(view, seed) : expertMove(view, seed);
  }

  async function runReview(
    record: ReadRecord,
    onProgress: OnProgress,
    signal?: AbortSignal,
  ): Promise<Review | Refusal> {
    if (closed) return refuse.cancelled();

    const { port1, port2 } = new MessageChannel();
    const task: ReviewTask = { record, progress: port2 };
    const stop = new AbortController();
    const overrun = setTimeout(() => stop.abort('The review took too long.'), reviewMs);
    const cancel = (): void => stop.abort();

    signal?.addEventListener('abort', cancel);
    port1.on('message', onProgress);

    try {
      return await reviewer.run(task, { name: 'review', transferList: [port2], signal: stop.signal });
    } finally {
      clearTimeout(overrun);
      signal?.removeEventListener('abort', cancel);

      // The answer comes by another port, and can overtake the last reports.
      for (let late; (late = receiveMessageOnPort(port1));) onProgress(late.message);
      port1.close();
    }
  }

  async function review(record: ReadRecord, onProgress: OnProgress, signal?: AbortSignal): Promise<Review | Refusal> {
    if (reviews.size + reviews.pending >= mostReviews) return refuse.busy();

    try {
      return await reviews.add(() => runReview(record, onProgress, signal), { signal });
    } catch (error) {
      if (closed || signal?.aborted) return refuse.cancelled();
      onError(error);

      return refuse.failed();
    }
  }

  async function workOnRound<Result>(name: 'playBoard' | 'prospects', task: unknown): Promise<Result | null> {
    try {
      return await rounds.add(async () =>
        closed ? null : roundWorker.run(task, { name, signal: AbortSignal.timeout(roundMs) }),
      );
    } catch (error) {
      if (!closed) onError(error);

      return null;
    }
  }

  async function close(): Promise<void> {
    closed = true;
    await Promise.all([movers.destroy(), reviewer.destroy(), roundWorker.destroy()]);
  }

  return {
    choose,
    review,
    playBoard: (board) => workOnRound('playBoard', board),
    prospects: async (record) => (rounds.size < MOST_PROSPECTS_WAITING ? workOnRound('prospects', record) : null),
    isQuiet: () => reviews.size + reviews.pending === 0 && moves < moveThreads,
    thoughts,
    close,
  };
}
