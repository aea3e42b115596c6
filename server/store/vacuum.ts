import type { Pool } from 'pg';
import type { Log } from '@/server/log';

const VACUUM_MS = 5 * 60_000;

/** The embedded Postgres has no autovacuum, and every move leaves an old state behind. Returns a way to stop. */
export function vacuumRegularly(pool: Pool, log: Log): () => void {
  const timer = setInterval(() => {
    // Analysing reads a large sample of each table while play waits, so only the table that moves rewrite gets it.
    pool
      .query('VACUUM')
      .then(() => pool.query('ANALYZE "Table"'))
      .catch((err: unknown) => log.warn({ err }, 'The database could not be vacuumed'));
  }, VACUUM_MS).unref();

  return () => clearInterval(timer);
}
