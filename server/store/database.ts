import { Socket } from 'node:net';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Log } from '@/server/log';
import { OperatorError } from '@/server/operator-error';
import { Appender } from './appender';
import { startEmbedded } from './embedded';
import { type Prisma, PrismaClient } from './generated/client';
import { migrate } from './migrate';
import { vacuumRegularly } from './vacuum';

export interface DatabaseSettings {
  /** A real Postgres server. Without one, the embedded Postgres runs in `dataDir`. */
  databaseUrl?: string;
  dataDir: string;
}

export type Transaction = Prisma.TransactionClient;

export interface Database {
  prisma: PrismaClient;
  /** Prisma's own pool. On the embedded database it is one connection: inside a transaction, use only the transaction. */
  pool: pg.Pool;
  appender: Appender;
  /** How to open another connection. Null for the embedded database, which takes only one. */
  remote: pg.PoolConfig | null;
  /** Fails every query under way, which would otherwise wait for ever on a database that hangs. */
  dropConnections: () => void;
  close: () => Promise<void>;
}

const PATIENCE_MS = 10_000;

const SESSION = [
  // Without UTC, the adapter stores times hours off on a server in another zone.
  'timezone=UTC',
  // Postgres then frees the locks of a machine that has vanished within half a minute.
  'tcp_keepalives_idle=10',
  'tcp_keepalives_interval=5',
  'tcp_keepalives_count=3',
];

/** A table's state is compressed at every move. LZ4 is several times quicker than the default, where Postgres has it. */
const PREFER_LZ4 = `
  SELECT set_config(name, 'lz4', false) FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals)`;

async function connect({
  databaseUrl,
  dataDir,
}: DatabaseSettings): Promise<{ config: pg.PoolConfig; stop?: () => Promise<void> }> {
  const options = SESSION.map((setting) => `-c ${setting}`).join(' ');
  if (databaseUrl !== undefined) {
    return {
      config: { connectionString: databaseUrl, options, max: 10, onConnect: (client) => client.query(PREFER_LZ4) },
    };
  }

  const { socketFolder, close } = await startEmbedded(dataDir);

  // PGlite is one session, and a larger pool loses queries.
  return {
    config: {
      host: socketFolder,
      port: 5432,
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      max: 1,
      idleTimeoutMillis: 0,
      // The pool replaces a connection after any failed query, and the new one finds the session as the old one left it.
      onConnect: (client) => client.query(`DEALLOCATE ALL; ${PREFER_LZ4}`),
    },
    stop: close,
  };
}

async function reach(pool: pg.Pool): Promise<void> {
  try {
    await pool.query('SELECT 1');
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const problem = message.includes('password must be a string') ? 'it asks for a password' : message || code;

    throw new OperatorError(`Cannot use the database at DATABASE_URL: ${problem}.`);
  }
}

/** Connects, and by default brings the schema up to date. */
export async function openDatabase(settings: DatabaseSettings, log: Log, prepare = migrate): Promise<Database> {
  const { config, stop } = await connect(settings);
  const sockets = new Set<Socket>();

  function stream(): Socket {
    const socket: Socket = new Socket().once('close', () => sockets.delete(socket));
    sockets.add(socket);

    return socket;
  }

  const pool = new pg.Pool({ ...config, stream, connectionTimeoutMillis: PATIENCE_MS, keepAlive: true });

  // A connection that breaks fails its own queries. Without these listeners it would end the process too.
  pool.on('error', (err) => log.warn({ err }, 'An idle database connection was lost'));
  pool.on('connect', (client) => client.on('error', () => undefined));

  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool),
    errorFormat: 'minimal',
    transactionOptions: { maxWait: PATIENCE_MS, timeout: 2 * PATIENCE_MS },
  });

  const stopVacuuming = settings.databaseUrl === undefined ? vacuumRegularly(pool, log) : undefined;

  async function close(): Promise<void> {
    stopVacuuming?.();
    await prisma.$disconnect();
    await pool.end();
    await stop?.();
  }

  try {
    await reach(pool);
    await prepare(pool);
  } catch (error) {
    await close();
    throw error;
  }

  return {
    prisma,
    pool,
    appender: new Appender(pool),
    remote: settings.databaseUrl === undefined ? null : config,
    dropConnections: () => sockets.forEach((socket) => socket.destroy()),
    close,
  };
}

/** Our types are plain data, but TypeScript cannot see that an interface is JSON. */
export function asJson(value: object): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}
