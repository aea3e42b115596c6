import { shutOutAs } from '@/game/event/format';
import type { EntrantId } from '@/game/event/seating';
import type { EventStanding } from '@/game/event/standings';
import type { Settings } from '@/game/table/settings';
import { newId } from '@/server/ids';
import type { Database, Transaction } from '../database';
import type { EntrantStatus, User } from '../generated/client';
import type { StoredEvent } from './events';

const OF_USER = { id: true, name: true, nameKey: true, bot: true, bannedAt: true } as const;

export interface Entrant {
  id: EntrantId;
  status: EntrantStatus;
  /** They were at their table, in a stage that has ended. */
  came: boolean;
  /** Null once the account is deleted. */
  user: Pick<User, keyof typeof OF_USER> | null;
}

export function entrantShutOutAs(settings: Settings, { status, user }: Entrant): ReturnType<typeof shutOutAs> {
  return status === 'entered' && user ? shutOutAs(settings, { guest: user.nameKey === null, bot: user.bot }) : null;
}

/**
 * In the order of joining. A club can change a night's settings, and a guest can sign in to a bot account, after they have
 * joined. Whoever the settings shut out counts as withdrawn, for as long as they do.
 */
export async function entrantsOf(transaction: Transaction, event: StoredEvent): Promise<Entrant[]> {
  const entrants = await transaction.entrant.findMany({
    where: { eventId: event.id },
    select: { id: true, status: true, came: true, user: { select: OF_USER } },
    orderBy: [{ joinedAt: 'asc' }, { id: 'asc' }],
  });
  if (event.status === 'over') return entrants;

  return entrants.map((one) => (entrantShutOutAs(event.settings, one) ? { ...one, status: 'withdrawn' } : one));
}

export function isToBeSeated({ status, user }: Entrant): boolean {
  return status === 'entered' && user?.bannedAt === null;
}

export async function enter(transaction: Transaction, eventId: string, userId: string): Promise<void> {
  await transaction.entrant.upsert({
    where: { eventId_userId: { eventId, userId } },
    create: { id: newId(), eventId, userId },
    update: { status: 'entered' },
    select: { id: true },
  });
}

/** False if they had not entered. Someone who was never seated leaves no trace. */
export async function withdraw(transaction: Transaction, eventId: string, userId: string): Promise<boolean> {
  const where = { eventId, userId, status: 'entered' } as const;

  const deleted = await transaction.entrant.deleteMany({ where: { ...where, seats: { none: {} } } });
  const kept = await transaction.entrant.updateMany({ where, data: { status: 'withdrawn' } });

  return deleted.count + kept.count > 0;
}

export async function isInAnEvent({ prisma }: Database, userId: string): Promise<boolean> {
  return (await prisma.entrant.count({ where: { userId, status: 'entered', event: { status: { not: 'over' } } } })) > 0;
}

export async function remove(transaction: Transaction, id: EntrantId): Promise<void> {
  await transaction.entrant.updateMany({ where: { id }, data: { status: 'removed' } });
}

/** Their results count again, and they may join again. */
export async function readmit(transaction: Transaction, id: EntrantId): Promise<void> {
  const where = { id, status: 'removed' } as const;

  await transaction.entrant.deleteMany({ where: { ...where, seats: { none: {} } } });
  await transaction.entrant.updateMany({ where, data: { status: 'withdrawn' } });
}

/** A series keeps its standings in the order of its seats. */
export async function noteWhoCame(transaction: Transaction, eventId: string, stage: number): Promise<void> {
  await transaction.$executeRaw`
    UPDATE "Entrant" entrant SET came = true
    FROM "EventSeat" seat JOIN "EventTable" USING ("tableId") JOIN "Series" series ON series.id = "seriesId"
    WHERE entrant."eventId" = ${eventId} AND seat."entrantId" = entrant.id AND seat.stage = ${stage}
      AND series.standings -> seat.seat -> 'came' = 'true'`;
}

/** For whatever adds events up, such as a club's season. */
export async function saveFinalStandings(
  transaction: Transaction,
  eventId: string,
  standings: EventStanding[],
): Promise<void> {
  const results = JSON.stringify(standings.map(({ id, place, points }) => ({ id, place, points })));
  const placedPlayers = standings.filter(({ place }) => place !== null).length;

  await transaction.$executeRaw`
    UPDATE "Entrant" entrant SET place = result.place, points = result.points
    FROM jsonb_to_recordset(${results}::jsonb) AS result (id text, place int, points int) WHERE entrant.id = result.id`;
  await transaction.event.updateMany({ where: { id: eventId }, data: { placedPlayers } });
}

/** Whether all of these accounts are still there. */
export async function allExist(transaction: Transaction, userIds: string[]): Promise<boolean> {
  return (await transaction.user.count({ where: { id: { in: userIds } } })) === userIds.length;
}
