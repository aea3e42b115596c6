import { type Finish, type SeasonLine, seasonStandings } from '@/game/club/season';
import { newId } from '@/server/ids';
import type { Transaction } from '../database';
import { AS_PERSON, type Person, personOf } from './members';

const PAST_SEASONS_LISTED = 6;

type Reader = { prisma: Transaction };

export interface Season {
  number: number;
  startedAt: Date;
  endedAt: Date | null;
}

export interface PastSeason extends Season {
  /** Null is a deleted account. */
  winners: (Person | null)[];
}

interface PlayedNight {
  id: string;
  name: string;
  endedAt: Date;
  field: number;
}

interface SeasonPlayer extends Person {
  finishes: (Finish & { nightId: string })[];
}

export interface SeasonTable {
  /** The earliest first. */
  nights: PlayedNight[];
  standings: (SeasonPlayer & SeasonLine)[];
}

/** With no number, the present one. */
export function findSeason({ prisma }: Reader, clubId: string, number?: number): Promise<Season | null> {
  return prisma.season.findFirst({ where: { clubId, number }, omit: { clubId: true }, orderBy: { number: 'desc' } });
}

/** The latest first, from the one that is numbered. */
export async function pastSeasons({ prisma }: Reader, clubId: string, from: number): Promise<PastSeason[]> {
  const rows = await prisma.season.findMany({
    where: { clubId, number: { lte: from }, endedAt: { not: null } },
    omit: { clubId: true },
    include: { winners: { select: { user: AS_PERSON }, orderBy: { id: 'asc' } } },
    orderBy: { number: 'desc' },
    take: PAST_SEASONS_LISTED,
  });

  return rows.map((season) => ({ ...season, winners: season.winners.map(({ user }) => user && personOf(user)) }));
}

/** A night counts if at least two took a place in it. Programs, and people who are barred or banned, are not ranked. */
export async function seasonTable({ prisma }: Reader, clubId: string, season: Season): Promise<SeasonTable> {
  const events = await prisma.event.findMany({
    where: { clubId, placedPlayers: { gte: 2 }, endedAt: { gte: season.startedAt, lt: season.endedAt ?? undefined } },
    select: { id: true, name: true, endedAt: true, placedPlayers: true },
    orderBy: { endedAt: 'asc' },
  });
  const nights = events.flatMap(({ endedAt, placedPlayers: field, ...night }) =>
    endedAt ? { ...night, endedAt, field } : [],
  );

  const nightIds = nights.map(({ id }) => id);

  // A big club has thousands of finishes, so each comes as two numbers.
  const rows = await prisma.$queryRaw<(Person & { places: [night: number, place: number][] })[]>`
    SELECT player.id, player.name, player."nameKey" IS NULL AS guest,
      json_agg(ARRAY[array_position(${nightIds}::text[], entrant."eventId") - 1, entrant.place]) AS places
    FROM "Entrant" entrant
    JOIN "User" player ON player.id = entrant."userId"
    WHERE entrant."eventId" = ANY(${nightIds}) AND entrant.place IS NOT NULL
      AND NOT player.bot AND player."bannedAt" IS NULL
      AND NOT EXISTS (SELECT FROM "ClubMember" WHERE "clubId" = ${clubId} AND "userId" = player.id AND role = 'barred')
    GROUP BY player.id
    ORDER BY player.name, player.id`;

  const players = rows.map(({ id, name, guest, places }) => ({
    id,
    name,
    guest,
    finishes: places.map(([night, place]) => ({ nightId: nightIds[night], place, field: nights[night].field })),
  }));

  return { nights, standings: seasonStandings(players, nights.length) };
}

/** The next begins at once. */
export async function closeSeason(
  transaction: Transaction,
  clubId: string,
  number: number,
  winnerIds: string[],
  at: Date,
): Promise<void> {
  await transaction.season.update({ where: { clubId_number: { clubId, number } }, data: { endedAt: at } });
  await transaction.seasonWinner.createMany({
    data: winnerIds.map((userId) => ({ id: newId(), clubId, number, userId })),
  });
  await transaction.season.create({ data: { clubId, number: number + 1, startedAt: at } });
}
