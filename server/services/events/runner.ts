import PQueue from 'p-queue';
import { boardsBehind } from '@/game/event/boards';
import {
  BREAK_MS,
  ENDING_EARLY,
  hasStageToCome,
  interventionFor,
  isInStage,
  nextStep,
  resumed,
  type Step,
} from '@/game/event/progress';
import type { EntrantId } from '@/game/event/seating';
import { isRefusal, type Refusal } from '@/game/refusal';
import { houseMove, type Move } from '@/game/table/moves';
import { isAssigned } from '@/game/table/queries';
import type { Live } from '@/server/live/live';
import type { Timing } from '@/server/live/scheduling/deadlines';
import type { Log } from '@/server/log';
import type { Database } from '@/server/store/database';
import {
  allExist,
  type Entrant,
  entrantsOf,
  isToBeSeated,
  noteWhoCame,
  saveFinalStandings,
} from '@/server/store/events/entrants';
import {
  changeEvent,
  type EventChange,
  EventChanged,
  findEvent,
  runningEventIds,
  type StoredEvent,
} from '@/server/store/events/events';
import { saveStage, type StageTable, tablesOf } from '@/server/store/events/stages';
import { refuse } from './refusals';
import { drawStage } from './stage';
import { standingsIn } from './standings';

const SWEEP_MS = 1000;

/** The users who have been removed, or have their seat at another table, as when a guest signs in to a player's account. */
function unwantedAt(table: StageTable, entrants: Entrant[], stage: StageTable[]): string[] {
  const sitsElsewhere = (id: EntrantId): boolean => stage.some((other) => other !== table && other.lineup.includes(id));

  return entrants.flatMap(({ id, status, user }) =>
    user !== null && table.userIds.includes(user.id) && (status === 'removed' || sitsElsewhere(id)) ? user.id : [],
  );
}

/** What a table has yet to be told, if it is to do as its event says. Making any of these moves twice is harmless. */
function movesFor(event: StoredEvent, entrants: Entrant[], table: StageTable, stage: StageTable[]): Move[] {
  const wanted = interventionFor(event, Date.now());
  const count = boardsBehind(
    stage.filter((other) => other !== table),
    event.format.roundsPerStage,
  );

  return [
    ...unwantedAt(table, entrants, stage).map((player) => houseMove('expel', { player })),
    ...(event.format.duplicate && count > 0 ? [houseMove('openBoards', { count })] : []),
    ...(!table.done && wanted === 'finishing' ? [houseMove('finishNow', {})] : []),
    ...(!table.done && table.paused !== (wanted === 'paused') ? [houseMove('pause', { paused: !table.paused })] : []),
  ];
}

/**
 * Takes events from stage to stage. It remembers nothing: each pass reads an event and its tables, and does what is due. The
 * leading server sweeps. A step is one transaction that names the event's version, so it happens once, whoever tries it or dies.
 */
export class EventRunner {
  /** One pass at a time. */
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly timer = setInterval(() => this.live.isLeader() && this.sweepSoon(), SWEEP_MS);
  private isSweepWaiting = false;
  private isStopped = false;

  constructor(
    private readonly live: Pick<Live, 'runner' | 'watchdog' | 'isLeader'>,
    private readonly database: Database,
    private readonly timing: Timing,
    private readonly log: Log,
  ) {
    live.runner.on('committed', ({ before, after: { state } }) => {
      if (isAssigned(before) && state.G.phase === 'over' && before.phase !== 'over') this.sweepSoon();
    });
  }

  /** Takes every step that is due. It refuses only when the site has no room for a stage's tables. */
  advance(id: string): Promise<Refusal | null> {
    return this.queue.add(() => this.catchUp(id));
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearInterval(this.timer);
    await this.queue.onIdle();
  }

  private sweepSoon(): void {
    if (this.isStopped || this.isSweepWaiting || this.live.watchdog.isStalled) return;

    this.isSweepWaiting = true;
    this.queue.add(() => this.sweep()).catch((err: unknown) => this.log.warn({ err }, 'Events could not be read'));
  }

  private async sweep(): Promise<void> {
    this.isSweepWaiting = false;

    for (const id of await runningEventIds(this.database, Date.now())) {
      await this.catchUp(id).catch((err: unknown) => this.log.warn({ err, event: id }, 'An event could not go on'));
    }
  }

  private async catchUp(id: string): Promise<Refusal | null> {
    while (!this.isStopped) {
      const event = await findEvent(this.database, id);
      if (event === null) break;

      const entrants = await entrantsOf(this.database.prisma, event);
      const stage = isInStage(event) ? await tablesOf(this.database, event, event.stagesBegun) : [];
      await this.steer(event, entrants, stage);

      const room = {
        players: entrants.filter(isToBeSeated).length,
        tablesPlaying: stage.filter(({ done }) => !done).length,
      };
      const step = nextStep(event, room, Date.now());
      if (step === null) break;

      try {
        const refusal = await this.take(step, event, entrants);
        if (refusal) return refusal;
      } catch (error) {
        if (!(error instanceof EventChanged)) throw error;
      }
    }

    return null;
  }

  private async steer(event: StoredEvent, entrants: Entrant[], stage: StageTable[]): Promise<void> {
    const steerTable = async (table: StageTable): Promise<void> => {
      for (const move of movesFor(event, entrants, table, stage)) await this.live.runner.submit(table.id, move);
    };

    await Promise.all(stage.map(steerTable));
  }

  private async take(step: Step, event: StoredEvent, entrants: Entrant[]): Promise<Refusal | null> {
    if (step === 'begin-stage') return this.beginStage(event, entrants);

    if (step === 'end-stage') await this.endStage(event);
    else if (step === 'end') await this.end(event, entrants);
    else if (step === 'end-early') await changeEvent(this.database.prisma, event, ENDING_EARLY);
    else await changeEvent(this.database.prisma, event, resumed(event, Date.now()));

    return null;
  }

  private async beginStage(event: StoredEvent, entrants: Entrant[]): Promise<Refusal | null> {
    const { stage, boards, tables, userIds } = drawStage(event, entrants, await tablesOf(this.database, event));
    const { stageMinutes } = event.format;
    const dueAt = stageMinutes === null ? null : Date.now() + stageMinutes * 60 * this.timing.second;

    const made = await this.live.runner.createMany(
      tables.map(({ table }) => table),
      async (transaction, ids) => {
        await changeEvent(transaction, event, { status: 'playing', stagesBegun: stage, dueAt });
        // A table must not be left with the name of an account that was deleted a moment ago.
        if (!(await allExist(transaction, userIds))) throw new EventChanged();

        const stored = tables.map(({ seriesId, lineup }, index) => ({ tableId: ids[index], seriesId, lineup }));
        await saveStage(transaction, { eventId: event.id, stage, boards, tables: stored });
      },
      // The lobby lists only a few tables of one opener.
      { openedBy: event.id, openedFrom: event.id },
    );

    return isRefusal(made) ? refuse.waitingForRoom() : null;
  }

  private async endStage(event: StoredEvent): Promise<void> {
    const dueAt = hasStageToCome(event) ? (event.pausedAt ?? Date.now()) + BREAK_MS * this.timing.pace : null;

    await this.database.prisma.$transaction(async (transaction) => {
      await changeEvent(transaction, event, { stagesEnded: event.stagesBegun, dueAt });
      await noteWhoCame(transaction, event.id, event.stagesBegun);
    });
  }

  private async end(event: StoredEvent, entrants: Entrant[]): Promise<void> {
    const standings = standingsIn(event, entrants, await tablesOf(this.database, event));
    const change: EventChange = { status: 'over', endedAt: Date.now(), dueAt: null, pausedAt: null };

    await this.database.prisma.$transaction(async (transaction) => {
      await changeEvent(transaction, event, change);
      await saveFinalStandings(transaction, event.id, standings);
    });
  }
}
