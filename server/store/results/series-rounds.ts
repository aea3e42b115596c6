import type { Day } from '@/game/daily/days';
import type { Database } from '../database';
import type { Round, Series } from '../generated/client';
import { openTo } from './open-rounds';

interface SeriesRound extends Pick<Round, 'id' | 'seriesId' | 'number' | 'places' | 'boardId'> {
  day: Day | null;
}

const ROUNDS_WITHIN = `
  SELECT "Round".id, "seriesId", number, places, "boardId", (SELECT day FROM "Board" WHERE "Board".id = "boardId")
  FROM unnest($1::text[], $2::int[]) wanted (id, last)
  JOIN "Round" ON "seriesId" = wanted.id AND number > coalesce(last - $3, 0) AND number <= last ORDER BY number`;

/** Which rounds of a series to read, so that a long one costs no more than a short one. */
export interface Span {
  most: number;
  /** By series: the number of the last round wanted, where that is not its latest. */
  upTo: Record<string, number>;
}

async function roundsWithin({ pool }: Database, series: Series[], span: Span | null): Promise<SeriesRound[]> {
  const ids = series.map(({ id }) => id);
  const lasts = series.map(({ id, roundsPlayed }) => Math.min(span?.upTo[id] ?? roundsPlayed, roundsPlayed));

  return (await pool.query<SeriesRound>(ROUNDS_WITHIN, [ids, lasts, span?.most ?? null])).rows;
}

/** The rounds within the span, by series. A series with any round that is not open to the viewer is left out. */
export async function openRoundsOf(
  database: Database,
  series: Series[],
  viewerId: string | null,
  span: Span | null,
): Promise<Map<string, SeriesRound[]>> {
  const { round } = database.prisma;
  const rounds = await roundsWithin(database, series, span);

  // A series is all boards or all shuffled deals, and only boards are ever closed.
  const ofBoards = rounds.filter(({ boardId }) => boardId !== null);
  const inPart = series.flatMap(({ id, roundsPlayed }) => {
    const read = ofBoards.filter(({ seriesId }) => seriesId === id).length;

    return read > 0 && read < roundsPlayed ? id : [];
  });
  const whole =
    inPart.length === 0
      ? []
      : await round.findMany({ where: { seriesId: { in: inPart } }, select: { seriesId: true, boardId: true } });
  const boards = [...ofBoards, ...whole];
  const open = new Set(await openTo(database, viewerId, boards));
  const closed = new Set(boards.filter((board) => !open.has(board)).map(({ seriesId }) => seriesId));

  return new Map(
    series.filter(({ id }) => !closed.has(id)).map(({ id }) => [id, rounds.filter(({ seriesId }) => seriesId === id)]),
  );
}

/** The span that ends, in each of these series, with the last round that a player was dealt into. */
export async function lastPlayedBy({ pool }: Database, userId: string, ids: string[], most: number): Promise<Span> {
  const { rows } = await pool.query<{ id: string; number: number }>(
    `SELECT wanted.id, number FROM unnest($1::text[]) AS wanted (id), LATERAL (
       SELECT number FROM "Round" WHERE "seriesId" = wanted.id AND $2 = ANY("playerIds") ORDER BY number DESC LIMIT 1
     ) latest`,
    [ids, userId],
  );

  return { most, upTo: Object.fromEntries(rows.map(({ id, number }) => [id, number])) };
}
