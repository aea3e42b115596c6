import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** A real Postgres server on which tests may create databases. Without it, they use the embedded one. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

export interface Storage {
  /** The settings that point a server at it. */
  env: { DATA_DIR: string; DATABASE_URL?: string };
  remove: () => Promise<void>;
}

async function administer(serverUrl: string, statement: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database of one test's own. Pass null for the embedded one, whatever the suite runs on. */
export async function freshStorage(serverUrl: string | null = POSTGRES_URL ?? null): Promise<Storage> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'president-test-'));
  const removeFolder = () => rm(DATA_DIR, { recursive: true, force: true });
  if (serverUrl === null) return { env: { DATA_DIR }, remove: removeFolder };

  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(serverUrl, `CREATE DATABASE ${name}`);

  return {
    env: { DATA_DIR, DATABASE_URL: new URL(`/${name}`, serverUrl).href },
    async remove() {
      await administer(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`);
      await removeFolder();
    },
  };
}
