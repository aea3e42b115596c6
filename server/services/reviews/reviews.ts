import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { refuse } from '@/game/bots/refusals';
import type { Review, ReviewedDecision } from '@/game/bots/review-types';
import { accuracyOf, choicesOf } from '@/game/bots/review/accuracy';
import { parseRecord, type ReadRecord, readRecord } from '@/game/record/read';
import type { RoundRecord } from '@/game/record/record';
import { replay } from '@/game/record/replay';
import { isRefusal, type Refusal } from '@/game/refusal';
import type { Seat } from '@/game/round/position';
import type { Caller } from '@/server/accounts/accounts';
import { isId } from '@/server/ids';
import type { Limits } from '@/server/limits';
import type { Log } from '@/server/log';
import type { Database } from '@/server/store/database';
import {
  findReviewByDigest,
  findRoundsToReview,
  latestRoundsOf,
  type RoundToReview,
  saveReview,
} from '@/server/store/reviews/reviews';
import type { OnProgress, Thinkers } from '@/server/thinking/pool';
import { Backlog } from './backlog';
import { type Asker, ReviewJobs } from './jobs';

/** Of a player's latest rounds: how many are reviewed unasked, searched for mistakes, and charted. */
const ROUNDS_TO_CATCH_UP = 20;
const ROUNDS_WITH_MISTAKES = 40;
const ROUNDS_CHARTED = 100;

const PROSPECTS_IN_MEMORY = 1000;
/** Being worked out at once. */
export const MOST_PROSPECTS_AN_ADDRESS = 4;

/** The backlog takes its turns like one more address. */
const BACKLOG: Asker = { address: 'backlog' };

type Viewer = Caller['viewer'];

export interface Mistake {
  roundId: string;
  /** With people's names left out. */
  record: RoundRecord;
  decision: ReviewedDecision;
}

export interface AccuracyPoint {
  roundId: string;
  accuracy: number;
  endedAt: string;
}

/** The same for every way of writing one round down, whoever played it. */
function identify(record: ReadRecord | Refusal): { record: ReadRecord; digest: string } | Refusal {
  if (isRefusal(record)) return record;

  const rounds = replay(record);
  if (isRefusal(rounds)) return rounds;

  const { position, dealer, dealt, actions } = rounds[rounds.length - 1];
  const gist = [Object.entries(position.rules).sort(), position.previous, dealer, dealt, actions];

  return { record, digest: createHash('sha256').update(JSON.stringify(gist)).digest('base64url') };
}

/** Leaves out what the clock or a bot did for the player, and the completions missed meanwhile. */
function ownChoices({ standIns = [] }: RoundRecord, review: Review, seat: Seat): ReviewedDecision[] {
  const turns = review.decisions.filter((decision) => decision.seat === seat);
  const turnAt = (action: number): number | undefined =>
    (turns.findLast((turn) => turn.action <= action) ?? turns.at(0))?.action;

  return choicesOf(review, seat).filter(({ action }) => !standIns.some((made) => made.action === turnAt(action)));
}

export class ReviewService {
  private readonly jobs: ReviewJobs;
  private readonly backlog: Backlog;
  private readonly prospectsByRound: LRUCache<string, number[][], ReadRecord>;
  /** An address for each request that waits for prospects. */
  private readonly awaitingProspects: string[] = [];

  constructor(
    private readonly database: Database,
    thinkers: Pick<Thinkers, 'review' | 'prospects' | 'isQuiet'>,
    private readonly limits: Limits,
    private readonly log: Log,
  ) {
    this.jobs = new ReviewJobs(thinkers);
    this.backlog = new Backlog({ isQuiet: thinkers.isQuiet, review: (id, userId) => this.reviewUnasked(id, userId) });
    this.prospectsByRound = new LRUCache({
      max: PROSPECTS_IN_MEMORY,
      ignoreFetchAbort: true,
      fetchMethod: async (_id, _stale, { context }) => (await thinkers.prospects(context)) ?? undefined,
    });
  }

  /** Reviews a round record, which need not be of a round played here. It is not stored. */
  async ofRecord(
    { address, viewer }: Caller,
    text: string,
    onProgress: OnProgress,
    signal?: AbortSignal,
  ): Promise<Review | Refusal> {
    const read = (await this.limits.spend('review', address)) ?? identify(parseRecord(text));
    if (isRefusal(read)) return read;

    const stored = await findReviewByDigest(this.database, read.digest, viewer?.id ?? null);

    return stored ?? this.jobs.review(read.digest, read.record, { address, onProgress, signal });
  }

  /** Reviews a stored round once. The review is finished and stored even if its asker leaves. */
  async ofRound({ address, viewer }: Caller, roundId: string, onProgress: OnProgress): Promise<Review | Refusal> {
    const round = await this.find(roundId, viewer?.id ?? null);
    if (round === undefined) return refuse.noSuchRound();

    return round.review ?? (await this.limits.spend('review', address)) ?? this.make(round, { address, onProgress });
  }

  async stored(roundId: string, viewer: Viewer): Promise<{ review: Review | null } | Refusal> {
    const round = await this.find(roundId, viewer?.id ?? null);

    return round === undefined ? refuse.noSuchRound() : { review: round.review };
  }

  /** By step and seat, whether or not the round has a review. Null if it is not open to the viewer, or the server is busy. */
  async prospects(roundId: string, viewer: Viewer): Promise<number[][] | null> {
    const round = await this.find(roundId, viewer?.id ?? null);
    if (round === undefined) return null;
    if (round.review !== null) return round.review.prospects;

    const record = readRecord(round.record);

    return isRefusal(record) ? null : ((await this.prospectsByRound.fetch(roundId, { context: record })) ?? null);
  }

  /** The same for a request from outside, of which one address may have only a few under way. */
  async prospectsFor({ address, viewer }: Caller, roundId: string): Promise<number[][] | null> {
    const awaiting = this.awaitingProspects;
    if (awaiting.filter((other) => other === address).length >= MOST_PROSPECTS_AN_ADDRESS) return null;

    awaiting.push(address);

    return this.prospects(roundId, viewer).finally(() => awaiting.splice(awaiting.indexOf(address), 1));
  }

  /** Has the caller's latest rounds reviewed in the background, and says how many are still to do. */
  async catchUp({ viewer }: Caller): Promise<number> {
    if (viewer === null) return 0;

    const rounds = await latestRoundsOf(this.database, viewer.id, viewer.id, ROUNDS_TO_CATCH_UP);

    return this.backlog.set(
      viewer.id,
      rounds.flatMap(({ id, isReviewed }) => (isReviewed ? [] : id)),
    );
  }

  /** The marked moves that a player made, from the newest reviewed round back, or in just one of those rounds. */
  async mistakesOf(userId: string, onlyRoundId?: string): Promise<Mistake[]> {
    const played = await latestRoundsOf(this.database, userId, userId, ROUNDS_WITH_MISTAKES);
    const seats = new Map(played.filter(({ isReviewed }) => isReviewed).map(({ id, seat }) => [id, seat]));
    const wanted = [...seats.keys()].filter((id) => onlyRoundId === undefined || id === onlyRoundId);
    const rounds = await findRoundsToReview(this.database, wanted, userId);

    return rounds.flatMap(({ id, record, review }) => {
      const seat = seats.get(id);
      if (review === null || seat === undefined) return [];

      return ownChoices(record, review, seat)
        .filter((decision) => decision.mark !== null && !review.missed.includes(decision))
        .map((decision) => ({ roundId: id, record, decision }));
    });
  }

  /** A player's reviewed rounds that the viewer may list, the oldest first. */
  async accuracyOf(userId: string, viewer: Viewer): Promise<AccuracyPoint[]> {
    const rounds = await latestRoundsOf(this.database, userId, viewer?.id ?? null, ROUNDS_CHARTED);

    return rounds
      .flatMap(({ id, accuracy, endedAt }) => (accuracy === null ? [] : { roundId: id, accuracy, endedAt }))
      .reverse();
  }

  /** Close the thinkers first, or this waits for the review under way. */
  close(): Promise<void> {
    return this.backlog.close();
  }

  private async find(roundId: string, viewerId: string | null): Promise<RoundToReview | undefined> {
    return isId(roundId) ? (await findRoundsToReview(this.database, [roundId], viewerId)).at(0) : undefined;
  }

  private async make(round: RoundToReview, asker: Asker): Promise<Review | Refusal> {
    const read = identify(readRecord(round.record));
    if (isRefusal(read)) return read;

    const review = await this.jobs.review(read.digest, read.record, asker);
    if (isRefusal(review)) return review;

    const accuracies = review.players.map((_, seat) => accuracyOf(ownChoices(round.record, review, seat)));

    await saveReview(this.database, round.id, { digest: read.digest, review, accuracies });

    return review;
  }

  private async reviewUnasked(roundId: string, userId: string): Promise<boolean> {
    try {
      const round = await this.find(roundId, userId);

      return round !== undefined && !isRefusal(round.review ?? (await this.make(round, BACKLOG)));
    } catch (error) {
      this.log.warn({ err: error }, 'A review could not be stored');

      return false;
    }
  }
}
