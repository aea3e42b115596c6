import { EventEmitter } from 'node:events';
import PQueue from 'p-queue';
import { houseMove } from '@/game/table/moves';
import type { Log } from '@/server/log';
import { isDiskFull } from '@/server/operator-error';
import type { Database } from '@/server/store/database';
import type { Heartbeat } from '@/server/store/heartbeat';
import { overdueTableIds } from '@/server/store/tables/moves';
import { activeTableIds } from '@/server/store/tables/tables';
import type { Peers } from '../peers/peers';
import type { TableRunner } from '../tables/runner';

const RESTARTS_AT_ONCE = 16;

/** The server looks at its watchdog twice a second, so a gap this long means that it was asleep or suspended. */
const SLEEP_MS = 5000;

/** Paused tables are too many to load at every start, so only one that would close within this time is given its day again. */
const TIME_TO_RETURN_MS = 3_600_000;

export type Health = 'ok' | 'unreachable' | 'disk-full';

/** The arguments of the socket's `stalled` event. */
type Status = [isStalled: boolean, cause?: 'disk-full'];

/** Notices an outage, and starts every clock afresh when it is over. A sleep counts as one, and so does the first server's start. */
export class Watchdog extends EventEmitter<{ change: Status }> {
  private stalled = true;
  private lastHealth: Health = 'ok';
  private outages = 0;
  private awakeAt = Date.now();

  constructor(
    private readonly runner: TableRunner,
    private readonly database: Database,
    private readonly heartbeat: Heartbeat,
    private readonly peers: Peers,
    private readonly log: Log,
  ) {
    super();

    runner.on('failed', (err) => {
      if (!this.isStalled) log.error({ err }, 'A table could not be read or written');
      void this.health();
    });
  }

  /** True from an outage until every clock has been started afresh. Whichever timer fires first after a sleep finds it true. */
  get isStalled(): boolean {
    this.noticeSleep();

    return this.stalled;
  }

  /** Whether the last ping was answered. */
  get isReachable(): boolean {
    return this.lastHealth === 'ok';
  }

  get status(): Status {
    return this.lastHealth === 'disk-full' ? [true, 'disk-full'] : [this.stalled];
  }

  async health(): Promise<Health> {
    const health = await this.heartbeat.ping().then(
      (): Health => 'ok',
      (error: unknown) => (isDiskFull(error) ? 'disk-full' : 'unreachable'),
    );
    const isNews = health !== this.lastHealth;
    this.lastHealth = health;

    if (health !== 'ok') {
      this.stall();

      if (isNews) {
        this.log.error(
          `${health === 'disk-full' ? 'The disk is full' : 'The database is out of reach'}, so play has stopped`,
        );
        this.emit('change', ...this.status);
      }
    }

    return health;
  }

  /** Ends a stall, if the database is back. */
  async resume(): Promise<void> {
    if (!this.isStalled || (await this.health()) !== 'ok') return;

    const { outages } = this;
    const restart = async (id: string): Promise<void> => {
      if (this.isStalled && this.outages === outages) await this.runner.submit(id, houseMove('restartClocks', {}));
    };

    const ids = await this.tablesThatLostTime();
    await new PQueue({ concurrency: RESTARTS_AT_ONCE }).addAll(ids.map((id) => () => restart(id)));

    const health = await this.health();
    this.noticeSleep();
    if (health !== 'ok' || this.outages !== outages) return;

    this.stalled = false;
    if (outages > 0) this.log.info('Play has resumed');
    this.emit('change', false);
  }

  private async tablesThatLostTime(): Promise<string[]> {
    // While another server ran, play stopped only for those who are connected here.
    if (await this.peers.isAnotherRunning()) return this.peers.tablesHere();

    const soon = Date.now() + TIME_TO_RETURN_MS;
    const ids = await Promise.all([activeTableIds(this.database), overdueTableIds(this.database, soon)]);

    return [...new Set(ids.flat())];
  }

  private noticeSleep(): void {
    const gap = Date.now() - this.awakeAt;
    this.awakeAt += gap;
    if (gap < SLEEP_MS) return;

    this.log.info(`The server stood still for ${Math.round(gap / 1000)} seconds, so every clock starts afresh`);
    this.stall();
  }

  private stall(): void {
    this.outages++;
    this.stalled = true;
  }
}
