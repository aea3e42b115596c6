import type { Spread } from '@/game/daily/compare';
import type { Day } from '@/game/daily/days';
import type { Database } from '../database';
import type { Prisma } from '../generated/client';

const TABLE_ROWS = 20;

const COUNTED = { ranked: true, user: { bannedAt: null } } satisfies Prisma.AttemptWhereInput;

/** A guest can try twice, so only members are ranked by name. A bot account is not. */
const OF_MEMBERS = {
  ...COUNTED,
  user: { ...COUNTED.user, nameKey: { not: null }, bot: false },
} satisfies Prisma.AttemptWhereInput;

const FINISHED = { finishedAt: { not: null } } satisfies Prisma.AttemptWhereInput;

export interface RankedPlayer {
  id: string;
  name: string;
  points: number;
  /** Counts from 1. Equal scores share a rank. */
  rank: number;
}

function spreadFrom(groups: { points: number; _count: number }[]): Spread {
  return groups.map(({ points, _count: players }) => ({ points, players }));
}

export async function spreadOfDay({ prisma }: Database, day: Day): Promise<Spread> {
  const groups = await prisma.attempt.groupBy({ by: 'points', where: { day, ...COUNTED, ...FINISHED }, _count: true });

  return spreadFrom(groups);
}

/** In the order of the ids. */
export async function spreadsOfBoards({ prisma }: Database, ids: string[]): Promise<Spread[]> {
  if (ids.length === 0) return [];

  const where = { boardId: { in: ids }, attempt: COUNTED };
  const groups = await prisma.boardResult.groupBy({ by: ['boardId', 'points'], where, _count: true });

  return ids.map((id) => spreadFrom(groups.filter(({ boardId }) => boardId === id)));
}

/** The day's best members, the earlier first among equals, and after them the viewer if they come lower. */
export async function tableOfDay({ prisma }: Database, day: Day, viewerId: string | null): Promise<RankedPlayer[]> {
  const where = { day, ...OF_MEMBERS, ...FINISHED };
  const select = { points: true, user: { select: { id: true, name: true } } };

  const best = await prisma.attempt.findMany({
    where,
    select,
    orderBy: [{ points: 'desc' }, { finishedAt: 'asc' }],
    take: TABLE_ROWS,
  });
  const rows = best.map(({ user, points }) => ({
    ...user,
    points,
    rank: best.findIndex((other) => other.points === points) + 1,
  }));
  if (viewerId === null || rows.some(({ id }) => id === viewerId)) return rows;

  const own = await prisma.attempt.findFirst({ where: { ...where, userId: viewerId }, select });
  if (own === null) return rows;

  const ahead = await prisma.attempt.count({ where: { ...where, points: { gt: own.points } } });

  return [...rows, { ...own.user, points: own.points, rank: ahead + 1 }];
}

/** The round of the member, other than the viewer, who did best on a board. Among equals, the best over the day. */
export async function bestRoundId(
  { prisma }: Database,
  boardId: string,
  viewerId: string | null,
): Promise<string | null> {
  const best = await prisma.boardResult.findFirst({
    where: { boardId, attempt: { ...OF_MEMBERS, ...(viewerId !== null && { userId: { not: viewerId } }) } },
    orderBy: [{ points: 'desc' }, { attempt: { points: 'desc' } }, { attempt: { startedAt: 'asc' } }],
    select: { roundId: true },
  });

  return best?.roundId ?? null;
}
