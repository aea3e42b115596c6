import { isRefusal, refuse } from '@/game/refusal';
import type { Log } from '@/server/log';
import type { Database } from '@/server/store/database';
import { type Deadline, dueAt, type Match } from '@/server/store/match';
import { overdueTableIds } from '@/server/store/tables';
import type { Thinkers } from '@/server/thinking/pool';
import { moveFor } from './chores';
import type { Hall } from './hall';
import type { Watchdog } from './watchdog';

/** Later deadlines are left to the sweep, so that a paused table costs no memory. */
const LONGEST_TIMER_MS = 90_000;

/** The server that made the last move has this long to meet a deadline before any other does. */
const OVERDUE_MS = 1500;

const WITHDRAWN = refuse('stale', 'The deadline is gone.');

function isSame(a: Deadline, b: Deadline): boolean {
  return a.key === b.key && a.at === b.at;
}

/** Meets the deadlines that are stored with each table: turn clocks, bots' moves, deals and closings. */
export class Timekeeper {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private isStopped = false;

  constructor(
    private readonly hall: Hall,
    private readonly database: Database,
    private readonly thinkers: Thinkers,
    private readonly watchdog: Watchdog,
    private readonly log: Log,
  ) {
    hall.on('created', (id, match) => this.arm(id, match));
    hall.on('committed', ({ id, after }) => this.arm(id, after));
  }

  /** Meets deadlines that no timer did: those of a server that died, and those a day away. */
  async sweep(): Promise<void> {
    if (this.watchdog.isStalled) return;

    for (const id of await overdueTableIds(this.database, Date.now() - OVERDUE_MS)) {
      const match = await this.hall.read(id, (stored) => stored);
      if (!isRefusal(match)) this.arm(id, match);
    }
  }

  stop(): void {
    this.isStopped = true;
    for (const timer of this.timers.values()) clearTimeout(timer);
    this.timers.clear();
  }

  private arm(id: string, match: Match): void {
    clearTimeout(this.timers.get(id));
    this.timers.delete(id);

    const due = dueAt(match);
    const deadline = match.deadlines.find(({ at }) => at === due);
    if (this.isStopped || deadline === undefined || deadline.at - Date.now() > LONGEST_TIMER_MS) return;

    const meet = (): void => {
      this.timers.delete(id);
      this.meet(id, match, deadline).catch((err: unknown) => this.log.error({ err }, 'A deadline could not be met'));
    };

    this.timers.set(id, setTimeout(meet, Math.max(0, deadline.at - Date.now())));
  }

  private async meet(id: string, match: Match, deadline: Deadline): Promise<void> {
    // Nobody loses a turn to an outage: when it ends, every clock starts afresh.
    if (this.watchdog.isStalled) return;

    const move = await moveFor(match.state.G, deadline.chore, this.thinkers);
    if (move === null || this.isStopped) return;

    const refusal = await this.hall.submit(id, ({ deadlines }) =>
      deadlines.some((open) => isSame(open, deadline)) ? move : WITHDRAWN,
    );
    if (refusal !== null && refusal.refused !== 'stale' && refusal.refused !== 'unavailable') {
      this.log.error({ move: move.name, refused: refusal.refused }, 'The server’s own move was refused');
    }
  }
}
