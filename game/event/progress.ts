import type { Table } from '../table/table';
import type { EventFormat } from './format';

const HOUR_MS = 3_600_000;

/** An event goes no further once it is this late, for want of players, of room or of a running site. Bots would decide it. */
const LATEST_MS = HOUR_MS;

/** An event with no set time waits this long for its organiser. */
export const WAIT_FOR_ORGANISER_MS = 30 * 24 * HOUR_MS;

/** An organiser who has gone home cannot hold an event for ever. */
const LONGEST_PAUSE_MS = 3 * HOUR_MS;

export const BREAK_MS = 30_000;

const ANNOUNCEMENT_MS = 10 * 60_000;

export type EventStatus = 'open' | 'playing' | 'over';

/** Where an event stands. Times are in milliseconds since 1970. */
export interface Progress {
  status: EventStatus;
  format: EventFormat;
  createdAt: number;
  startsAt: number | null;
  stagesBegun: number;
  stagesEnded: number;
  /** When the stage's time is up, or else when the next stage begins. */
  dueAt: number | null;
  pausedAt: number | null;
  endsEarly: boolean;
}

export type Step = 'begin-stage' | 'end-stage' | 'resume' | 'end-early' | 'end';

/** Bots finish any stage that is under way, and none follows. */
export const ENDING_EARLY = { endsEarly: true, pausedAt: null, dueAt: null } satisfies Partial<Progress>;

export function isInStage({ stagesBegun, stagesEnded }: Progress): boolean {
  return stagesBegun > stagesEnded;
}

export function hasStageToCome({ status, endsEarly, stagesBegun, format }: Progress): boolean {
  return status !== 'over' && !endsEarly && stagesBegun < format.stages;
}

/** It stands still during a pause. Null when nothing is due. */
export function timeLeft({ dueAt, pausedAt }: Progress, now: number): number | null {
  return dueAt === null ? null : Math.max(0, dueAt - (pausedAt ?? now));
}

/** Announcements made before this are no longer shown. None grows old before the start, or during a pause. */
export function announcedSince({ status, pausedAt }: Progress, now: number): number {
  return status === 'open' ? 0 : (pausedAt ?? now) - ANNOUNCEMENT_MS;
}

export function resumed(progress: Progress, now: number): Pick<Progress, 'dueAt' | 'pausedAt'> {
  const left = timeLeft(progress, now);

  return { pausedAt: null, dueAt: left === null ? null : now + left };
}

/** What the stage's tables should be doing. */
export function interventionFor(progress: Progress, now: number): Table['intervention'] {
  if (progress.endsEarly || timeLeft(progress, now) === 0) return 'finishing';

  return progress.pausedAt === null ? null : 'paused';
}

function firstStep({ createdAt, startsAt, dueAt }: Progress, players: number, now: number): Step | null {
  if (startsAt === null) return now > createdAt + WAIT_FOR_ORGANISER_MS ? 'end' : null;
  if (now < startsAt) return null;

  // An organiser can start it for one player, to try it out.
  return players >= (dueAt === null ? 2 : 1) ? 'begin-stage' : null;
}

function isTooLate({ status, startsAt, dueAt, pausedAt }: Progress, now: number): boolean {
  const dueInPlay = pausedAt === null ? dueAt : pausedAt + LONGEST_PAUSE_MS;
  const due = status === 'open' ? startsAt : dueInPlay;

  return due !== null && now > due + LATEST_MS;
}

interface Room {
  /** How many could be seated now. */
  players: number;
  /** How many of the stage's tables have yet to finish. */
  tablesPlaying: number;
}

/** What an event does next by itself, if anything. */
export function nextStep(progress: Progress, { players, tablesPlaying }: Room, now: number): Step | null {
  const { status, pausedAt } = progress;
  if (status === 'over') return null;
  if (hasStageToCome(progress) && isTooLate(progress, now)) return 'end-early';
  if (isInStage(progress) && tablesPlaying === 0) return 'end-stage';
  if (!isInStage(progress) && !hasStageToCome(progress)) return 'end';
  if (status === 'open') return firstStep(progress, players, now);
  if (pausedAt !== null) return now > pausedAt + LONGEST_PAUSE_MS ? 'resume' : null;
  if (isInStage(progress) || timeLeft(progress, now) !== 0) return null;

  return players === 0 ? 'end' : 'begin-stage';
}
