import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { houseMove } from '@/game/table/moves';
import { LOBBY_NAMESPACE, TABLE_NAMESPACE } from '@/game/table/protocol';
import type { Identity } from '@/game/table/table';
import type { Accounts } from '@/server/accounts/accounts';
import type { Limits } from '@/server/limits';
import type { Log } from '@/server/log';
import type { Database } from '@/server/store/database';
import { tablesOfUser } from '@/server/store/tables';
import type { Thinkers } from '@/server/thinking/pool';
import { Chat } from './chat';
import type { Timing } from './deadlines';
import { Hall } from './hall';
import { serveLobby } from './lobby';
import { Presence } from './presence';
import type { TableNamespace } from './rooms';
import { Timekeeper } from './timekeeper';
import { serveTables } from './transport';
import { Watchdog } from './watchdog';

const LARGEST_PACKET = 8 * 1024;
const GRACE_SECONDS = 10;
const ROLL_CALL_SECONDS = 45;

export interface LiveOptions {
  http: HttpServer;
  database: Database;
  accounts: Accounts;
  limits: Limits;
  thinkers: Thinkers;
  timing: Timing;
  log: Log;
  isSameOrigin: (request: IncomingMessage) => boolean;
}

export interface Live {
  hall: Hall;
  tables: TableNamespace;
  watchdog: Watchdog;
  /** Finishes the moves in hand, then drops every socket in a way that makes it reconnect. */
  stop: () => Promise<void>;
}

/** Runs a job again and again, never twice at once. Returns a way to stop. */
function every(ms: number, job: () => Promise<void> | void, log: Log): () => void {
  let isBusy = false;

  const timer = setInterval(async () => {
    if (isBusy) return;
    isBusy = true;

    try {
      await job();
    } catch (err) {
      log.warn({ err }, 'A background job failed');
    } finally {
      isBusy = false;
    }
  }, ms);

  return () => clearInterval(timer);
}

async function renameAtTables(hall: Hall, database: Database, identity: Identity): Promise<void> {
  for (const { id } of await tablesOfUser(database, identity.id))
    await hall.submit(id, houseMove('rename', { identity }));
}

/** Puts live play on an HTTP server, and resumes every table that was in play. */
export async function startLive({
  http,
  database,
  accounts,
  limits,
  thinkers,
  timing,
  log,
  isSameOrigin,
}: LiveOptions): Promise<Live> {
  const io = new Server(http, {
    serveClient: false,
    // Next's hot reload upgrades on this same server.
    destroyUpgrade: false,
    maxHttpBufferSize: LARGEST_PACKET,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    allowRequest: (request, answer) => answer(null, isSameOrigin(request)),
  });
  io.use((_socket, next) => next(new Error('There is nothing in this namespace.')));

  const tables = io.of(TABLE_NAMESPACE) as TableNamespace;
  const hall = new Hall(database, timing);
  const watchdog = new Watchdog(hall, database, log);
  const timekeeper = new Timekeeper(hall, database, thinkers, watchdog, log);
  const presence = new Presence(hall, database, tables, GRACE_SECONDS * timing.second, log);
  const chat = new Chat(hall, database, tables, limits);

  serveTables(tables, { hall, accounts, presence, chat, timing }, watchdog, log);
  accounts.on('renamed', (identity) => {
    renameAtTables(hall, database, identity).catch((err: unknown) =>
      log.warn({ err }, 'A new name did not reach a table'),
    );
  });

  await watchdog.check();

  const stops = [
    serveLobby(io.of(LOBBY_NAMESPACE), hall, database, log),
    every(1000, () => watchdog.check(), log),
    every(2000, () => timekeeper.sweep(), log),
    every(ROLL_CALL_SECONDS * timing.second, () => presence.callEveryRoll(), log),
    every(30_000, () => hall.forgetIdle(), log),
  ];

  return {
    hall,
    tables,
    watchdog,
    async stop() {
      timekeeper.stop();
      presence.stop();
      await hall.drain();
      io.engine.close();
      await hall.drain();
      for (const stop of stops) stop();
    },
  };
}
