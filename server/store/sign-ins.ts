import { newId } from '@/server/ids';
import type { Database } from './database';
import type { User } from './users';

export async function createSignIn({ prisma }: Database, userId: string): Promise<string> {
  const { id } = await prisma.signIn.create({ data: { id: newId(), userId } });

  return id;
}

export function userOfSignIn({ prisma }: Database, id: string): Promise<User | null> {
  return prisma.user.findFirst({ where: { bannedAt: null, signIns: { some: { id } } } });
}

export async function deleteSignIn({ prisma }: Database, id: string): Promise<void> {
  await prisma.signIn.deleteMany({ where: { id } });
}

/** A user has one link at a time, so a new one withdraws the last. */
export async function saveTransferLink(
  { prisma }: Database,
  userId: string,
  tokenHash: string,
  expiresAt: Date,
): Promise<void> {
  await prisma.transferLink.upsert({
    where: { userId },
    create: { userId, tokenHash, expiresAt },
    update: { tokenHash, expiresAt },
  });
}

/** Uses a link up. Of two browsers that open it at once, one gets the user. */
export async function claimTransferLink({ prisma }: Database, tokenHash: string): Promise<User | null> {
  const link = await prisma.transferLink.findFirst({
    where: { tokenHash, expiresAt: { gt: new Date() } },
    include: { user: true },
  });
  const { count } = await prisma.transferLink.deleteMany({ where: { tokenHash } });

  return link !== null && count === 1 ? link.user : null;
}
