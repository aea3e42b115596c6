import type { Title } from '@/game/round/titles';
import type { PresetName } from '@/game/rules/presets';
import type { TitleSet } from '@/game/table/title-names';
import type { Database } from '../database';
import { Prisma } from '../generated/client';
import { placesOf, type RecentRound, summariesOf, titleSetOfRound } from '../results/archive';
import { openTo } from '../results/open-rounds';
import { roundRows } from '../results/rows';

export const ROUNDS_A_PAGE = 10;

/** A null lets every round through. */
export interface RoundFilter {
  title: Title | null;
  preset: PresetName | null;
  /** A name, as it is shown in any language. */
  opponent: string | null;
  kept: 'starred' | 'noted' | null;
}

/** Guests can share a name. A bot has no lasting id, and is known by its stored name. */
export type Opponent = { userIds: string[] } | { bot: string };

interface Search extends Omit<RoundFilter, 'opponent'> {
  userId: string;
  opponent: Opponent | null;
  /** The last round of the page before. */
  older: string | null;
}

/** The viewer's own. */
interface Kept {
  isStarred: boolean;
  notes: number;
}

export interface FoundRound extends RecentRound, Kept {
  number: number;
  titleSet: TitleSet;
  /** Null in a round that the player kept but did not play. */
  title: Title | null;
}

export interface FoundRounds {
  rounds: FoundRound[];
  /** The cursor of the next page, if there is one. */
  older: string | null;
}

export async function idsOfUsersNamed({ prisma }: Database, name: string, nameKey: string): Promise<string[]> {
  const users = await prisma.$queryRaw<{ id: string }[]>`
    SELECT id FROM "User" WHERE "nameKey" = ${nameKey} OR ("nameKey" IS NULL AND lower(name) = lower(${name}))`;

  return users.map(({ id }) => id);
}

/** The rounds to choose from, with the columns of `RoundPlayer`. Those that someone kept need not be their own. */
function candidates({ userId, kept }: Search): Prisma.Sql {
  if (kept === null) return Prisma.sql`SELECT * FROM "RoundPlayer" WHERE "userId" = ${userId}`;

  return Prisma.sql`
    SELECT id AS "roundId", "Round"."endedAt", title, record -> 'rules' ->> 'preset' AS preset
    FROM "Round" LEFT JOIN "RoundPlayer" part ON (part."userId", part."endedAt", "roundId") = (${userId}, "Round"."endedAt", id)
    WHERE id IN (SELECT "roundId" FROM ${Prisma.raw(kept === 'starred' ? '"Star"' : '"Note"')} WHERE "userId" = ${userId})`;
}

function playedAgainst(opponent: Opponent, userId: string): Prisma.Sql {
  if ('bot' in opponent) {
    return Prisma.sql`(SELECT record -> 'players' @> to_jsonb(${opponent.bot}::text) FROM "Round" WHERE id = found."roundId")`;
  }

  const others = opponent.userIds.filter((id) => id !== userId);
  if (others.length === 0) return Prisma.sql`false`;

  return Prisma.sql`EXISTS (
    SELECT FROM "RoundPlayer" other
    WHERE other."userId" IN (${Prisma.join(others)}) AND other."endedAt" = found."endedAt" AND other."roundId" = found."roundId")`;
}

async function matchingIds({ prisma }: Database, search: Search, isOwn: boolean): Promise<string[]> {
  const { userId, title, preset, opponent, older } = search;
  const conditions = [
    Prisma.sql`true`,
    title !== null && Prisma.sql`title = ${title}`,
    preset !== null && Prisma.sql`preset = ${preset}`,
    opponent !== null && playedAgainst(opponent, userId),
    !isOwn && Prisma.sql`EXISTS (SELECT FROM "Round" WHERE id = found."roundId" AND "isPublic")`,
    older !== null &&
      Prisma.sql`("endedAt", "roundId") < ((SELECT "endedAt" FROM "Round" WHERE id = ${older}), ${older})`,
  ].filter((condition) => condition !== false);

  const rows = await prisma.$queryRaw<{ roundId: string }[]>`
    SELECT "roundId" FROM (${candidates(search)}) found WHERE ${Prisma.join(conditions, ' AND ')}
    ORDER BY "endedAt" DESC, "roundId" DESC LIMIT ${ROUNDS_A_PAGE + 1}`;

  return rows.map(({ roundId }) => roundId);
}

async function keptBy({ pool }: Database, userId: string | null, rounds: { id: string }[]): Promise<Kept[]> {
  const { rows } = await pool.query<Kept>(
    `SELECT EXISTS (SELECT FROM "Star" WHERE "userId" = $1 AND "roundId" = wanted.id) AS "isStarred",
       (SELECT count(*)::int FROM "Note" WHERE "userId" = $1 AND "roundId" = wanted.id) AS notes
     FROM unnest($2::text[]) WITH ORDINALITY wanted (id, at) ORDER BY at`,
    [userId, rounds.map(({ id }) => id)],
  );

  return rows;
}

/** One page of a player's rounds, newest first. Those at link-only tables are listed only to the player. */
export async function searchRounds(database: Database, search: Search, viewerId: string | null): Promise<FoundRounds> {
  const ids = await matchingIds(database, search, viewerId === search.userId);
  const open = await openTo(database, viewerId, await roundRows(database, ids.slice(0, ROUNDS_A_PAGE)));
  const kept = await keptBy(database, viewerId, open);
  const summaries = await summariesOf(database, open);

  return {
    rounds: open.map((round, index) => ({
      ...summaries[index],
      number: round.number,
      titleSet: titleSetOfRound(round),
      title: placesOf(round).find(({ player }) => player === search.userId)?.title ?? null,
      ...kept[index],
    })),
    older: ids.length > ROUNDS_A_PAGE ? ids[ROUNDS_A_PAGE - 1] : null,
  };
}
