import { newId } from '@/server/ids';
import type { Database } from './database';
import { Prisma, type User } from './generated/client';
import { deleteSignInsOf } from './sign-ins';

export type { User };

/** Who someone is to a sign-in provider. */
export interface ExternalId {
  provider: string;
  subject: string;
}

export interface Membership {
  name: string;
  nameKey: string;
  passwordHash: string | null;
  externalAccounts?: { create: ExternalId };
}

export function findUser({ prisma }: Database, id: string): Promise<User | null> {
  return prisma.user.findUnique({ where: { id } });
}

export function findMember({ prisma }: Database, nameKey: string): Promise<User | null> {
  return prisma.user.findUnique({ where: { nameKey } });
}

export function userOfExternal({ prisma }: Database, account: ExternalId): Promise<User | null> {
  return prisma.user.findFirst({ where: { externalAccounts: { some: account } } });
}

export function createGuest({ prisma }: Database, name: string): Promise<User> {
  return prisma.user.create({ data: { id: newId(), name } });
}

export function renameGuest({ prisma }: Database, id: string, name: string): Promise<User> {
  return prisma.user.update({ where: { id, AND: { nameKey: null } }, data: { name } });
}

/** Makes a new member, or makes a guest one, history and all. Null when the name is taken. */
export async function enrol(
  { prisma }: Database,
  guestId: string | null,
  membership: Membership,
): Promise<User | null> {
  try {
    if (guestId === null) return await prisma.user.create({ data: { id: newId(), ...membership } });

    return await prisma.user.update({
      where: { id: guestId, AND: { nameKey: null } },
      data: { ...membership, transferLinks: { deleteMany: {} } },
    });
  } catch (error) {
    if (error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002') return null;
    throw error;
  }
}

/** Ends every sign-in but the one kept, in the same transaction, and gives their ids. */
export function replacePassword(
  { prisma }: Database,
  id: string,
  passwordHash: string,
  keptSignInId?: string,
): Promise<string[]> {
  return prisma.$transaction(async (transaction) => {
    await transaction.user.update({ where: { id }, data: { passwordHash } });

    return deleteSignInsOf({ prisma: transaction }, id, keptSignInId);
  });
}

export async function setModerator({ prisma }: Database, id: string, moderator: boolean): Promise<void> {
  await prisma.user.update({ where: { id }, data: { moderator } });
}

export async function setBanned({ prisma }: Database, id: string, banned: boolean): Promise<void> {
  await prisma.user.updateMany({ where: { id }, data: { bannedAt: banned ? new Date() : null } });
}

/** Their sign-ins, chat lines, rule sets and ratings go with them. Stored rounds keep an id that names nobody. */
export async function deleteUser({ prisma }: Database, id: string): Promise<void> {
  await prisma.user.deleteMany({ where: { id } });
}
