import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Log } from '@/server/log';
import { OperatorError } from '@/server/operator-error';
import { startEmbedded } from './embedded';
import { type Prisma, PrismaClient } from './generated/client';
import { migrate } from './migrate';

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
  close: () => Promise<void>;
}

const PATIENCE_MS = 10_000;

async function connect({
  databaseUrl,
  dataDir,
}: DatabaseSettings): Promise<{ config: pg.PoolConfig; stop?: () => Promise<void> }> {
  // Without UTC, the adapter stores times hours off on a server in another zone.
  if (databaseUrl !== undefined)
    return { config: { connectionString: databaseUrl, options: '-c timezone=UTC', max: 10 } };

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
    },
    stop: close,
  };
}

async function reach(pool: pg.Pool): Promise<void> {
  try {
    await pool.query('SELECT 1');
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;

    throw new OperatorError(`Cannot use the database at DATABASE_URL: ${message || code}.`);
  }
}

/** Connects, and brings the schema up to date. */
export async function openDatabase(settings: DatabaseSettings, log: Log): Promise<Database> {
  const { config, stop } = await connect(settings);
  const pool = new pg.Pool({ ...config, connectionTimeoutMillis: PATIENCE_MS, keepAlive: true });

  // A connection that breaks fails its own queries. Without these listeners it would end the process too.
  pool.on('error', (err) => log.warn({ err }, 'An idle database connection was lost'));
  pool.on('connect', (client) => client.on('error', () => undefined));

  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool),
    errorFormat: 'minimal',
    transactionOptions: { maxWait: PATIENCE_MS, timeout: 2 * PATIENCE_MS },
  });

  async function close(): Promise<void> {
    await prisma.$disconnect();
    await pool.end();
    await stop?.();
  }

  try {
    await reach(pool);
    await migrate(pool);
  } catch (error) {
    await close();
    throw error;
  }

  return { prisma, pool, close };
}

export async function ping({ pool }: Database): Promise<void> {
  await pool.query('SELECT 1');
}

/** Our types are plain data, but TypeScript cannot see that an interface is JSON. */
export function asJson(value: object): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}
