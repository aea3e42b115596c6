import { playersIn, type Spread, type Placing, standingIn, withExchangeInOrder } from '@/game/daily/compare';
import { addDays, type Day, dayAt, isDay, startOf, type Streak, streakOf } from '@/game/daily/days';
import { type BoardPlan, planOf } from '@/game/daily/plan';
import type { RoundRecord } from '@/game/record/record';
import type { Caller } from '@/server/accounts/accounts';
import { isId } from '@/server/ids';
import { findRound, type StoredRound } from '@/server/store/results/archive';
import {
  type Attempt,
  findAttempt,
  type FinishedDay,
  finishedDays,
  unfinishedDayBefore,
} from '@/server/store/daily/attempts';
import { boardsOf, type StoredBoard } from '@/server/store/daily/boards';
import {
  bestRoundId,
  type RankedPlayer,
  spreadOfDay,
  spreadsOfBoards,
  tableOfDay,
} from '@/server/store/daily/rankings';
import type { Database } from '@/server/store/database';
import { openTo } from '@/server/store/results/open-rounds';
import type { DailyBoards } from './boards';

/** Where a person stands with today's deal. */
export interface Progress {
  today: Day;
  attempt: Attempt | null;
  streak: Streak;
  finished: FinishedDay[];
}

/** What has been made of a board. Only someone to whom the board is open gets one. */
export interface BoardReport {
  day: Day;
  number: number;
  /** Null if the viewer has not played it. */
  own: { points: number; standing: Placing } | null;
  /** Null until Expert has played it. */
  expertPoints: number | null;
  spread: Spread;
}

export interface DayReport extends Omit<Progress, 'attempt'> {
  day: Day;
  firstDay: Day;
  msToNextDay: number;
  attempt: Attempt | null;
  /** A day before today on which the viewer has a ranked try to finish. */
  unfinishedDay: Day | null;
  /** How many have finished a ranked try. */
  players: number;
  boards: (BoardPlan & { report: BoardReport | null })[];
  /** Null until every board is open to the viewer. */
  totals: {
    expertPoints: number | null;
    spread: Spread;
    standing: Placing | null;
    table: RankedPlayer[];
  } | null;
}

/** The plays of one board that can be put side by side. */
export interface Comparison {
  own: StoredRound | null;
  best: StoredRound | null;
  expert: RoundRecord | null;
  /** The table at which the viewer has more of the day's boards to play. */
  tableId: string | null;
}

function expertTotal(boards: StoredBoard[]): number | null {
  const results = boards.flatMap(({ expert }) => expert ?? []);

  return results.length < boards.length ? null : results.reduce((sum, { points }) => sum + points, 0);
}

function reportOn({ day, number, board, expert }: StoredBoard, spread: Spread, attempt: Attempt | null): BoardReport {
  const result = attempt?.results.find(({ boardId }) => boardId === board.id);
  const own =
    attempt && result ? { points: result.points, standing: standingIn(spread, result.points, attempt.ranked) } : null;

  return { day, number, own, expertPoints: expert?.points ?? null, spread };
}

/** All that the daily deal's pages show. Whatever concerns a board comes through `openBoards`. */
export class DailyResults {
  constructor(
    private readonly boards: DailyBoards,
    private readonly database: Database,
  ) {}

  async progress({ viewer }: Caller): Promise<Progress> {
    const today = dayAt(Date.now());
    const finished = viewer === null ? [] : await finishedDays(this.database, viewer.id);
    const counted = finished.flatMap(({ day, ranked }) => (ranked ? day : []));

    return {
      today,
      attempt: viewer && (await findAttempt(this.database, viewer.id, today)),
      streak: streakOf(counted, today),
      finished,
    };
  }

  /** With null, today. */
  async day(caller: Caller, wanted: Day | null): Promise<DayReport | null> {
    const progress = await this.progress(caller);
    const day = wanted ?? progress.today;
    if (!(await this.boards.isPlayable(day))) return null;

    const viewerId = caller.viewer?.id ?? null;
    const attempt = day === progress.today ? progress.attempt : await this.attemptOf(viewerId, day);
    const open = await this.openBoards(viewerId, day);
    const reports = await this.reportsOn(open, attempt);
    const plan = planOf(day);
    const spread = await spreadOfDay(this.database, day);

    const totals = open.length === plan.length && {
      expertPoints: expertTotal(open),
      spread,
      standing: attempt?.stage === 'finished' ? standingIn(spread, attempt.points, attempt.ranked) : null,
      table: await tableOfDay(this.database, day, viewerId),
    };

    return {
      ...progress,
      day,
      firstDay: await this.boards.firstDay(),
      msToNextDay: startOf(addDays(progress.today, 1)) - Date.now(),
      attempt,
      unfinishedDay: viewerId === null ? null : await unfinishedDayBefore(this.database, viewerId, progress.today),
      players: playersIn(spread),
      boards: plan.map((board) => ({
        ...board,
        report: reports.find(({ number }) => number === board.number) ?? null,
      })),
      totals: totals || null,
    };
  }

  /** For the table, which knows its round but not its board. */
  async ofRound({ viewer }: Caller, roundId: string): Promise<BoardReport | null> {
    const viewerId = viewer?.id ?? null;
    const place = isId(roundId) ? (await findRound(this.database, roundId, viewerId))?.daily : null;
    if (!place) return null;

    const open = await this.openBoards(viewerId, place.day, place.number);

    return (await this.reportsOn(open, await this.attemptOf(viewerId, place.day))).at(0) ?? null;
  }

  async comparison({ viewer }: Caller, day: Day, number: number): Promise<Comparison | null> {
    const viewerId = viewer?.id ?? null;
    const [stored] = isDay(day) ? await this.openBoards(viewerId, day, number) : [];
    if (stored === undefined) return null;

    const attempt = await this.attemptOf(viewerId, day);
    const own = attempt?.results.find(({ boardId }) => boardId === stored.board.id);

    return {
      own: await this.roundToCompare(own?.roundId ?? null, viewerId),
      best: await this.roundToCompare(await bestRoundId(this.database, stored.board.id, viewerId), viewerId),
      expert: stored.expert && withExchangeInOrder(stored.expert.record),
      tableId: attempt?.stage === 'playing' ? attempt.tableId : null,
    };
  }

  private async attemptOf(viewerId: string | null, day: Day): Promise<Attempt | null> {
    return viewerId === null ? null : findAttempt(this.database, viewerId, day);
  }

  /** Those of a day's boards, or the one of that number, that are open to the viewer. */
  private async openBoards(viewerId: string | null, day: Day, only?: number): Promise<StoredBoard[]> {
    const wanted = (await boardsOf(this.database, day))
      .filter(({ number }) => only === undefined || number === only)
      .map((stored) => ({ ...stored, boardId: stored.board.id }));

    return this.boards.withExpert(await openTo(this.database, viewerId, wanted));
  }

  private async reportsOn(boards: StoredBoard[], attempt: Attempt | null): Promise<BoardReport[]> {
    const ids = boards.map(({ board }) => board.id);
    const spreads = await spreadsOfBoards(this.database, ids);

    return boards.map((board, index) => reportOn(board, spreads[index], attempt));
  }

  private async roundToCompare(id: string | null, viewerId: string | null): Promise<StoredRound | null> {
    const round = id === null ? null : await findRound(this.database, id, viewerId);

    return round && { ...round, record: withExchangeInOrder(round.record) };
  }
}
