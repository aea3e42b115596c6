import { setTimeout as sleep } from 'node:timers/promises';
import { isRefusal } from '@/game/refusal';
import { people } from '@/game/table/company';
import { houseMove } from '@/game/table/moves';
import type { PlayerId, Table } from '@/game/table/table';
import type { Log } from '@/server/log';
import type { Database } from '@/server/store/database';
import { activeTableIds } from '@/server/store/tables';
import type { Hall } from './hall';
import { admitted, only, peopleRooms, spectators, type TableNamespace } from './rooms';

const AUDIENCE_DELAY_MS = 300;

/** Keeps each table's attendance and audience in step with its sockets, of which one person may have several. */
export class Presence {
  private readonly stopping = new AbortController();
  private readonly counting = new Set<string>();

  constructor(
    private readonly hall: Hall,
    private readonly database: Database,
    private readonly namespace: TableNamespace,
    /** How long someone may be without a socket, as during a reload, before they count as gone. */
    private readonly graceMs: number,
    private readonly log: Log,
  ) {
    hall.on('committed', ({ id, before, after }) => {
      const table = after.state.G;
      if (people(before).length !== people(table).length || before.settings !== table.settings) this.recount(id);
    });
  }

  async arrived(tableId: string, userId: PlayerId): Promise<void> {
    await this.hall.submit(tableId, houseMove('attend', { here: [userId], gone: [] }));
  }

  departed(tableId: string): void {
    this.inBackground(this.callRoll(tableId));
  }

  /** Catches those who never connected, and those whose server died. */
  async callEveryRoll(): Promise<void> {
    for (const id of await activeTableIds(this.database)) this.departed(id);
  }

  /** Tells the table how many are watching, once for a burst of comings and goings. */
  recount(tableId: string): void {
    if (this.counting.has(tableId)) return;

    this.counting.add(tableId);
    this.inBackground(this.count(tableId));
  }

  stop(): void {
    this.stopping.abort();
  }

  private async count(tableId: string): Promise<void> {
    await this.wait(AUDIENCE_DELAY_MS);
    this.counting.delete(tableId);

    const table = await this.tableOf(tableId);
    if (table === null) return;

    const watching = await spectators(this.namespace, tableId, table).fetchSockets();
    admitted(this.namespace, tableId, table).emit('audience', tableId, watching.length);
  }

  private async callRoll(tableId: string): Promise<void> {
    const first = await this.missing(tableId);
    if (first.length === 0) return;

    await this.wait(this.graceMs);

    const gone = (await this.missing(tableId)).filter((id) => first.includes(id));
    if (gone.length === 0) return;

    await this.hall.submit(tableId, ({ state }) =>
      state.G.exhibition ? houseMove('close', { abandoned: false }) : houseMove('attend', { here: [], gone }),
    );

    // Someone may have connected between the roll and the move, and found themselves still marked present.
    const table = await this.tableOf(tableId);
    const here = table === null ? [] : await this.connected(tableId, table);
    if (gone.some((id) => here.includes(id))) await this.hall.submit(tableId, houseMove('attend', { here, gone: [] }));
  }

  /** Those marked present who have no socket. At a table of bots, it is the audience that can go missing. */
  private async missing(tableId: string): Promise<PlayerId[]> {
    const table = await this.tableOf(tableId);
    if (table === null || table.closed) return [];

    if (table.exhibition)
      return (await admitted(this.namespace, tableId, table).fetchSockets()).length === 0 ? ['audience'] : [];

    const here = await this.connected(tableId, table);

    return people(table).flatMap(({ id, present }) => (present && !here.includes(id) ? id : []));
  }

  private async connected(tableId: string, table: Table): Promise<PlayerId[]> {
    const sockets = await only(this.namespace, peopleRooms(tableId, table)).fetchSockets();

    return sockets.flatMap((socket) => socket.data.viewer?.id ?? []);
  }

  private async tableOf(tableId: string): Promise<Table | null> {
    this.stopping.signal.throwIfAborted();
    const table = await this.hall.read(tableId, (match) => match.state.G);

    return isRefusal(table) ? null : table;
  }

  private async wait(ms: number): Promise<void> {
    await sleep(ms, undefined, { ref: false });
    this.stopping.signal.throwIfAborted();
  }

  private inBackground(work: Promise<void>): void {
    work.catch((err: unknown) => {
      if (!this.stopping.signal.aborted) this.log.warn({ err }, 'Could not tell who is at a table');
    });
  }
}
