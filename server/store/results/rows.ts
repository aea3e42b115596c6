// Most pages read these. Prisma would send a statement for each relation, at several times the cost of each of these.
import type { Day } from '@/game/daily/days';
import type { Database } from '../database';
import type { Round, Series, User } from '../generated/client';

export interface RoundRow extends Round, Pick<Series, 'settings'> {
  /** Which board of the daily deal it is, if it is one. */
  daily: { day: Day; number: number } | null;
}

export interface SeriesRow extends Series {
  ratings: { player: string; before: number; after: number }[];
}

type NameRow = Pick<User, 'id' | 'name' | 'nameKey'>;

type NeighbourRow = Pick<Round, 'id' | 'number' | 'boardId'>;

const ROUNDS = `
  SELECT "Round".*, settings, (
    SELECT json_build_object('day', day, 'number', "Board".number) FROM "Board" WHERE "Board".id = "boardId" AND day IS NOT NULL
  ) AS daily
  FROM "Round" JOIN "Series" ON "Series".id = "seriesId" WHERE "Round".id = ANY($1) ORDER BY array_position($1, "Round".id)`;

const SERIES = `
  SELECT *, ARRAY(
    SELECT json_build_object('player', "userId", 'before', "ratingBefore", 'after', "ratingAfter")
    FROM "SeriesPlayer" WHERE "seriesId" = id AND "ratingBefore" IS NOT NULL AND "ratingAfter" IS NOT NULL
  ) AS ratings
  FROM "Series" WHERE id = ANY($1) ORDER BY array_position($1, id)`;

/** In the order of the ids, whether or not they are open to anyone. */
export async function roundRows({ pool }: Database, ids: string[]): Promise<RoundRow[]> {
  return (await pool.query<RoundRow>(ROUNDS, [ids])).rows;
}

/** In the order of the ids, whether or not they are open to anyone. */
export async function seriesRows({ pool }: Database, ids: string[]): Promise<SeriesRow[]> {
  return (await pool.query<SeriesRow>(SERIES, [ids])).rows;
}

/** The rounds just before and after one. */
export async function neighbourRows({ pool }: Database, { seriesId, number }: Round): Promise<NeighbourRow[]> {
  const text = 'SELECT id, number, "boardId" FROM "Round" WHERE "seriesId" = $1 AND number IN ($2, $3)';

  return (await pool.query<NeighbourRow>(text, [seriesId, number - 1, number + 1])).rows;
}

export async function nameRows({ pool }: Database, userIds: string[]): Promise<NameRow[]> {
  return (await pool.query<NameRow>('SELECT id, name, "nameKey" FROM "User" WHERE id = ANY($1)', [userIds])).rows;
}
