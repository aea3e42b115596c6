import pg, { type Pool, type PoolClient } from 'pg';
import { newId } from '@/server/ids';
import type { Database } from '../database';
import { appliedMigrations, partMigrations } from '../migrate';
import { catalogueOf } from './catalogue';
import { type Backup, BACKUP_FORMAT, type Batch, type Header } from './format';

const BATCH_ROWS = 500;

interface Snapshot {
  header: Header;
  /** One for each of the header's tables. */
  cursors: string[];
}

/** Leaves its transaction open. */
async function openCursors(client: PoolClient): Promise<Snapshot> {
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');

  const migrations = await appliedMigrations(client);
  const { done } = await partMigrations(migrations, 'database');
  const header: Header = { format: BACKUP_FORMAT, madeAt: new Date().toISOString(), migrations, tables: [] };
  const cursors: string[] = [];

  for (const name of (await catalogueOf(client, done)).tables) {
    const table = pg.escapeIdentifier(name);
    const cursor = `backup_${newId()}`;
    const { rows } = await client.query<{ count: string }>(`SELECT count(*) FROM ${table}`);

    await client.query(
      `DECLARE ${cursor} NO SCROLL CURSOR WITH HOLD FOR SELECT row_to_json(t)::text AS row FROM ${table} t`,
    );
    header.tables.push({ name, rows: Number(rows[0].count) });
    cursors.push(cursor);
  }

  return { header, cursors };
}

async function* fetchBatches(session: Pool | PoolClient, { header, cursors }: Snapshot): AsyncGenerator<Batch> {
  for (const [index, cursor] of cursors.entries()) {
    for (;;) {
      const { rows } = await session.query<{ row: string }>(`FETCH ${BATCH_ROWS} FROM ${cursor}`);
      if (rows.length === 0) break;

      yield { table: header.tables[index].name, rows: rows.map(({ row }) => row) };
    }
  }
}

type Reader = (backup: Backup) => Promise<void>;

async function readInTransaction(pool: Pool, read: Reader): Promise<void> {
  const client = await pool.connect();

  try {
    const snapshot = await openCursors(client);

    await read({ header: snapshot.header, batches: fetchBatches(client, snapshot) });
  } finally {
    client.release(true);
  }
}

/** A commit sets held cursors' rows aside. After that they are read between moves, and a slow reader holds up nobody. */
async function readFromHeldCursors(pool: Pool, read: Reader): Promise<void> {
  const client = await pool.connect();
  const snapshot = await openCursors(client).finally(() => client.query('COMMIT').finally(() => client.release()));

  try {
    await read({ header: snapshot.header, batches: fetchBatches(pool, snapshot) });
  } finally {
    await pool.query(snapshot.cursors.map((cursor) => `CLOSE ${cursor};`).join(' '));
  }
}

/** Gives a reader every row as it was at one moment, while play goes on. */
export function withSnapshot({ pool, remote }: Database, read: Reader): Promise<void> {
  // The embedded database has one connection, which a long transaction would keep from the tables.
  return remote === null ? readFromHeldCursors(pool, read) : readInTransaction(pool, read);
}
