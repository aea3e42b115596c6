import { type Review, REVIEW_VERSION } from '@/game/bots/review-types';
import type { RoundRecord } from '@/game/record/record';
import type { Seat } from '@/game/round/position';
import type { Database } from '../database';
import type { Prisma, Round } from '../generated/client';
import { openTo } from '../results/open-rounds';
import { recordOf } from '../results/packed-record';

/** A player's public rounds are looked for among so many, so that a long private history costs no more. */
const LATEST_ROUNDS = 1000;

export interface RoundToReview {
  id: string;
  /** With people's names left out. */
  record: RoundRecord;
  /** Null if there is none of the present version. */
  review: Review | null;
}

export interface PlayedRound {
  id: string;
  seat: Seat;
  endedAt: string;
  isReviewed: boolean;
  /** From a review of any version. Null without one, or without a choice of the player's own. */
  accuracy: number | null;
}

type ReviewRow = Pick<Round, 'id' | 'boardId' | 'record' | 'packed'> & Pick<RoundToReview, 'review'>;

interface PlayedRow extends Pick<PlayedRound, 'id' | 'seat'> {
  boardId: string | null;
  endedAt: Date;
  version: number | null;
  accuracies: (number | null)[] | null;
}

const ROUNDS_TO_REVIEW = `
  SELECT id, "boardId", record, packed, review FROM "Round" LEFT JOIN "Review" ON "roundId" = id AND version = $2
  WHERE id = ANY($1) ORDER BY "endedAt" DESC`;

const LATEST_ROUNDS_PLAYED = `
  SELECT id, "boardId", array_position("playerIds", "userId") - 1 AS seat, part."endedAt", version, accuracies
  FROM (SELECT * FROM "RoundPlayer" WHERE "userId" = $1 ORDER BY "endedAt" DESC LIMIT ${LATEST_ROUNDS}) part
  JOIN "Round" ON id = part."roundId" LEFT JOIN "Review" ON "Review"."roundId" = id
  WHERE "isPublic" OR $2
  ORDER BY part."endedAt" DESC LIMIT $3`;

/** Those of the rounds that are open to the viewer, the newest first. */
export async function findRoundsToReview(
  database: Database,
  ids: string[],
  viewerId: string | null,
): Promise<RoundToReview[]> {
  const { rows } = await database.pool.query<ReviewRow>(ROUNDS_TO_REVIEW, [ids, REVIEW_VERSION]);

  return (await openTo(database, viewerId, rows)).map(({ id, review, ...stored }) => ({
    id,
    record: recordOf(stored),
    review,
  }));
}

export async function findReviewByDigest(
  database: Database,
  digest: string,
  viewerId: string | null,
): Promise<Review | null> {
  const found = await database.prisma.review.findFirst({
    where: { digest, version: REVIEW_VERSION },
    select: { roundId: true },
  });

  return found && ((await findRoundsToReview(database, [found.roundId], viewerId)).at(0)?.review ?? null);
}

/** Two servers may review one round at once. Their reviews are the same, so either may be kept. */
export async function saveReview(
  { prisma }: Database,
  roundId: string,
  found: { digest: string; review: Review; accuracies: (number | null)[] },
): Promise<void> {
  const fields = { ...found, review: found.review as unknown as Prisma.InputJsonObject, version: REVIEW_VERSION };

  await prisma.review.upsert({ where: { roundId }, create: { roundId, ...fields }, update: fields });
}

/** A player's latest rounds, the newest first. Those at link-only tables are listed only to the player. */
export async function latestRoundsOf(
  database: Database,
  userId: string,
  viewerId: string | null,
  most: number,
): Promise<PlayedRound[]> {
  const { rows } = await database.pool.query<PlayedRow>(LATEST_ROUNDS_PLAYED, [userId, viewerId === userId, most]);

  return (await openTo(database, viewerId, rows)).map(({ id, seat, endedAt, version, accuracies }) => ({
    id,
    seat,
    endedAt: endedAt.toISOString(),
    isReviewed: version === REVIEW_VERSION,
    accuracy: accuracies?.[seat] ?? null,
  }));
}
