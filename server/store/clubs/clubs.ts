import type { WeeklyTime } from '@/game/club/club';
import type { EventFormat } from '@/game/event/format';
import type { Settings } from '@/game/table/settings';
import { newId } from '@/server/ids';
import { asJson, type Database, type Transaction } from '../database';
import { wholeSettings } from '../tables/brief';

export interface Profile {
  /** Empty once a moderator has removed it. */
  name: string;
  description: string;
  isPublic: boolean;
  timeZone: string;
}

export interface Club extends Profile {
  id: string;
  authorId: string | null;
  invitation: string | null;
  settings: Settings;
  nightFormat: EventFormat;
  weekly: WeeklyTime | null;
}

type Stored = Omit<Club, 'id' | 'weekly'>;

export async function findClub({ prisma }: { prisma: Transaction }, id: string): Promise<Club | null> {
  const row = await prisma.club.findUnique({
    where: { id },
    omit: { createdAt: true },
    include: { weekly: { select: { weekday: true, time: true } } },
  });
  if (row === null) return null;

  return {
    ...row,
    settings: wholeSettings(row.settings),
    nightFormat: row.nightFormat as unknown as EventFormat,
  };
}

/** Its author is its first organiser, and its first season begins. */
export async function createClub({ prisma }: Database, club: Stored & { authorId: string }): Promise<string> {
  const id = newId();

  await prisma.club.create({
    data: {
      ...club,
      id,
      settings: asJson(club.settings),
      nightFormat: asJson(club.nightFormat),
      members: { create: { userId: club.authorId, role: 'organiser' } },
      seasons: { create: { number: 1, startedAt: new Date() } },
    },
  });

  return id;
}

export async function updateClub(transaction: Transaction, id: string, change: Partial<Stored>): Promise<void> {
  const { settings, nightFormat, ...rest } = change;

  await transaction.club.update({
    where: { id },
    data: { ...rest, settings: settings && asJson(settings), nightFormat: nightFormat && asJson(nightFormat) },
  });
}

/** Its roster, seasons and events go with it. Rounds stay with those who played them. */
export async function deleteClub(transaction: Transaction, id: string): Promise<void> {
  await transaction.club.deleteMany({ where: { id } });
}

/** Changes to one club take turns, on every server. The lock leaves others free to add rows that refer to it. */
export async function lockClub(transaction: Transaction, id: string): Promise<void> {
  await transaction.$executeRaw`SELECT FROM "Club" WHERE id = ${id} FOR NO KEY UPDATE`;
}

export function withClubLocked<Result>(
  { prisma }: Database,
  id: string,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  return prisma.$transaction(async (transaction) => {
    await lockClub(transaction, id);

    return work(transaction);
  });
}
