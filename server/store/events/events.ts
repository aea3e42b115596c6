import { type EventFormat, eventSettings } from '@/game/event/format';
import { type Progress, WAIT_FOR_ORGANISER_MS } from '@/game/event/progress';
import type { Settings } from '@/game/table/settings';
import { newId } from '@/server/ids';
import { asJson, type Database, type Transaction } from '../database';
import type { Event as Row, Prisma } from '../generated/client';
import { wholeSettings } from '../tables/brief';

/** What an organiser chooses. */
export interface EventPlan {
  name: string;
  isPublic: boolean;
  settings: Settings;
  format: EventFormat;
  /** Null is when the organiser says. */
  startsAt: Date | null;
}

export interface NewEvent extends EventPlan {
  id?: string;
  organiserId: string | null;
  clubId: string | null;
}

export interface StoredEvent extends Progress {
  id: string;
  name: string;
  organiserId: string | null;
  clubId: string | null;
  isPublic: boolean;
  settings: Settings;
  version: number;
  endedAt: number | null;
}

export type EventChange = Partial<Omit<Progress, 'format' | 'createdAt'> & Pick<StoredEvent, 'endedAt'>>;

/** Calls off a transaction whose event has changed since it was read. */
export class EventChanged extends Error {}

export function eventFromRow(row: Row): StoredEvent {
  const { tableSize, stages, roundsPerStage, duplicate, finalTable, stageMinutes, ...rest } = row;

  return {
    ...rest,
    settings: wholeSettings(row.settings),
    format: { tableSize, stages, roundsPerStage, duplicate, finalTable, stageMinutes },
    createdAt: row.createdAt.getTime(),
    startsAt: row.startsAt?.getTime() ?? null,
    dueAt: row.dueAt?.getTime() ?? null,
    pausedAt: row.pausedAt?.getTime() ?? null,
    endedAt: row.endedAt?.getTime() ?? null,
  };
}

function columnsOf({ name, isPublic, settings, format, startsAt }: EventPlan): Omit<Prisma.EventCreateManyInput, 'id'> {
  return { name, isPublic, startsAt, ...format, settings: asJson(eventSettings(settings, format, isPublic)) };
}

/** Answers with its id. The runner of any server will find it. */
export async function createEvent(transaction: Transaction, event: NewEvent): Promise<string> {
  const { id = newId(), organiserId, clubId } = event;
  await transaction.event.create({ data: { id, organiserId, clubId, ...columnsOf(event) }, select: { id: true } });

  return id;
}

/** It keeps its link and its entrants. False if it has begun, or is gone. */
export async function reviseEvent(transaction: Transaction, id: string, change: Partial<EventPlan>): Promise<boolean> {
  const event = await lockEvent(transaction, id);
  if (event?.status !== 'open') return false;

  const plan = { ...event, startsAt: event.startsAt === null ? null : new Date(event.startsAt), ...change };
  await transaction.event.updateMany({
    where: { id },
    data: { ...columnsOf(plan), dueAt: null, version: { increment: 1 } },
  });

  return true;
}

export async function findEvent({ prisma }: { prisma: Transaction }, id: string): Promise<StoredEvent | null> {
  const row = await prisma.event.findUnique({ where: { id } });

  return row && eventFromRow(row);
}

function dateOf(time: number | null | undefined): Date | null | undefined {
  return typeof time === 'number' ? new Date(time) : time;
}

/** Every step of an event begins with this. Of two servers that read the same version, the second throws `EventChanged`. */
export async function changeEvent(
  transaction: Transaction,
  { id, version }: StoredEvent,
  { startsAt, dueAt, pausedAt, endedAt, ...rest }: EventChange,
): Promise<void> {
  const times = {
    startsAt: dateOf(startsAt),
    dueAt: dateOf(dueAt),
    pausedAt: dateOf(pausedAt),
    endedAt: dateOf(endedAt),
  };
  const { count } = await transaction.event.updateMany({
    where: { id, version },
    data: { ...rest, ...times, version: { increment: 1 } },
  });

  if (count === 0) throw new EventChanged();
}

/** Nothing else can change the event until the transaction ends. Whoever then changes its entrants calls `changeEvent` too. */
export async function lockEvent(transaction: Transaction, id: string): Promise<StoredEvent | null> {
  await transaction.$executeRaw`SELECT FROM "Event" WHERE id = ${id} FOR NO KEY UPDATE`;

  return findEvent({ prisma: transaction }, id);
}

export async function deleteEvent(transaction: Transaction, id: string): Promise<void> {
  await transaction.event.deleteMany({ where: { id } });
}

/** Those that may have a step to take. */
export async function runningEventIds({ prisma }: Database, now: number): Promise<string[]> {
  const rows = await prisma.event.findMany({
    where: {
      OR: [
        { status: 'playing' },
        { status: 'open', startsAt: { lte: new Date(now) } },
        { status: 'open', startsAt: null, createdAt: { lt: new Date(now - WAIT_FOR_ORGANISER_MS) } },
      ],
    },
    select: { id: true },
  });

  return rows.map(({ id }) => id);
}

export function countUnfinishedEvents({ prisma }: Database, organiserId: string): Promise<number> {
  return prisma.event.count({ where: { organiserId, status: { not: 'over' } } });
}
