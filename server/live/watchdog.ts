import { EventEmitter } from 'node:events';
import { houseMove } from '@/game/table/moves';
import type { Log } from '@/server/log';
import { type Database, ping } from '@/server/store/database';
import { activeTableIds } from '@/server/store/tables';
import type { Hall } from './hall';

/** Notices when the database is out of reach, and starts every clock afresh when it is back. A start-up counts as an outage. */
export class Watchdog extends EventEmitter<{ change: [isStalled: boolean] }> {
  isStalled = true;

  constructor(
    private readonly hall: Hall,
    private readonly database: Database,
    private readonly log: Log,
  ) {
    super();

    hall.on('failed', (err) => {
      if (!this.isStalled) log.error({ err }, 'A table could not be read or written');
      void this.isHealthy();
    });
  }

  async isHealthy(): Promise<boolean> {
    try {
      await ping(this.database);

      return true;
    } catch {
      this.setStalled(true);

      return false;
    }
  }

  async check(): Promise<void> {
    if (!(await this.isHealthy()) || !this.isStalled) return;

    const ids = await activeTableIds(this.database);
    const outcomes = await Promise.all(ids.map((id) => this.hall.submit(id, houseMove('restartClocks', {}))));

    if (!outcomes.some((refusal) => refusal?.refused === 'unavailable') || (await this.isHealthy()))
      this.setStalled(false);
  }

  private setStalled(isStalled: boolean): void {
    if (this.isStalled === isStalled) return;

    this.isStalled = isStalled;
    if (isStalled) this.log.error('The database is out of reach, so play has stopped');
    this.emit('change', isStalled);
  }
}
