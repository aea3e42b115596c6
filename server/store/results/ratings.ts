import type { Scoring } from '@/game/rules/presets';
import { PROVISIONAL_SERIES, shownRating, type Skill, skillsAfter, UNRATED } from '@/game/table/series/rating';
import { placings } from '@/game/table/series/standings';
import type { Series } from '@/game/table/table';
import type { Database, Transaction } from '../database';
import type { User } from '../users/users';

const LEADERBOARD_LENGTH = 100;
const CHART_LENGTH = 100;

export interface Rated {
  id: string;
  name: string;
  rating: number;
  ratedSeries: number;
  provisional: boolean;
}

export interface RatingPoint {
  seriesId: string | null;
  rating: number;
  at: string;
}

function skillOf({ mu, sigma }: User): Skill {
  return mu === null || sigma === null ? UNRATED : { mu, sigma };
}

export function ratedOf(user: User): Rated {
  const { id, name, ratedSeries, established } = user;

  return { id, name, rating: shownRating(skillOf(user)), ratedSeries, provisional: !established };
}

/** The caller has locked the users' rows. */
export async function rateSeries(transaction: Transaction, series: Series, scoring: Scoring): Promise<void> {
  const placed = placings(series, scoring);
  const users = await transaction.user.findMany({ where: { id: { in: placed.map(({ id }) => id) } } });
  const skills = skillsAfter(placed, new Map(users.map((user) => [user.id, skillOf(user)])));

  for (const user of users) {
    const skill = skills.get(user.id) ?? skillOf(user);
    const ratedSeries = user.ratedSeries + 1;

    await transaction.user.updateMany({
      where: { id: user.id },
      data: { ...skill, ratedSeries, established: ratedSeries >= PROVISIONAL_SERIES },
    });
    await transaction.seriesPlayer.updateMany({
      where: { seriesId: series.id, userId: user.id },
      data: { ratingBefore: shownRating(skillOf(user)), ratingAfter: shownRating(skill), ratedAt: new Date() },
    });
  }
}

/** Established ratings first, then provisional ones. */
export async function leaderboard({ prisma }: Database): Promise<Rated[]> {
  const users = await prisma.user.findMany({
    where: { mu: { not: null }, bannedAt: null },
    orderBy: [{ established: 'desc' }, { mu: 'desc' }],
    take: LEADERBOARD_LENGTH,
  });

  return users.map(ratedOf);
}

/** Oldest first. A link-only series moves the rating, but its id is given only to its player. */
export async function ratingHistory({ prisma }: Database, userId: string, isOwn: boolean): Promise<RatingPoint[]> {
  const rows = await prisma.seriesPlayer.findMany({
    where: { userId, ratedAt: { not: null } },
    orderBy: { ratedAt: 'desc' },
    take: CHART_LENGTH,
    select: { seriesId: true, isPublic: true, ratingAfter: true, ratedAt: true },
  });

  return rows.reverse().flatMap(({ seriesId, isPublic, ratingAfter, ratedAt }) => {
    if (ratingAfter === null || ratedAt === null) return [];

    return { seriesId: isPublic || isOwn ? seriesId : null, rating: ratingAfter, at: ratedAt.toISOString() };
  });
}
