import { newId } from '@/server/ids';
import type { Database } from './database';
import { Prisma, type User } from './generated/client';

export type { User };

export interface Membership {
  name: string;
  nameKey: string;
  passwordHash: string | null;
}

export function findUser({ prisma }: Database, id: string): Promise<User | null> {
  return prisma.user.findUnique({ where: { id } });
}

export function findMember({ prisma }: Database, nameKey: string): Promise<User | null> {
  return prisma.user.findUnique({ where: { nameKey } });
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
