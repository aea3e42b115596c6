// What moderators and monitoring look up.
import type { Database } from '../database';
import type { Prisma, User } from '../generated/client';

const MOST_FOUND = 50;

export const OPEN = ['waiting', 'playing', 'paused'] as const;

export interface Overseen {
  id: string;
  name: string;
  guest: boolean;
  moderator: boolean;
  banned: boolean;
  joinedAt: string;
}

export function overseenOf({ id, name, nameKey, moderator, bannedAt, createdAt }: User): Overseen {
  return { id, name, guest: nameKey === null, moderator, banned: bannedAt !== null, joinedAt: createdAt.toISOString() };
}

async function usersWhere(
  { prisma }: Database,
  where: Prisma.UserWhereInput,
  orderBy: Prisma.UserOrderByWithRelationInput = { createdAt: 'desc' },
  skip = 0,
): Promise<Overseen[]> {
  const users = await prisma.user.findMany({ where, orderBy, skip, take: MOST_FOUND });

  return users.map(overseenOf);
}

/** The member of that very name, and then the newest members and guests whose names contain it. */
export async function usersNamed(database: Database, text: string, nameKey: string): Promise<Overseen[]> {
  // Prisma hands the text to LIKE as it is.
  const contains = text.replace(/[\\%_]/g, '\\$&');
  const exact = await usersWhere(database, { nameKey });
  const others = await usersWhere(database, { name: { contains, mode: 'insensitive' }, id: { not: exact[0]?.id } });

  return [...exact, ...others];
}

/** The latest first. */
export function bannedUsers(database: Database, skipped: number): Promise<Overseen[]> {
  return usersWhere(database, { bannedAt: { not: null } }, { bannedAt: 'desc' }, skipped);
}

/** Everyone who has sat or spoken at a table. */
export function usersAt(database: Database, tableId: string): Promise<Overseen[]> {
  return usersWhere(database, { OR: [{ sittings: { some: { tableId } } }, { chatLines: { some: { tableId } } }] });
}

export async function countOpenTables({ prisma }: Database): Promise<Record<string, number>> {
  const groups = await prisma.table.groupBy({ by: ['status'], where: { status: { in: [...OPEN] } }, _count: true });

  return Object.fromEntries(
    OPEN.map((status) => [status, groups.find((group) => group.status === status)?._count ?? 0]),
  );
}
