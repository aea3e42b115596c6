import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '@/server/log';
import { openDatabase } from '@/server/store/database';
import { createGuest, findUser } from '@/server/store/users';
import { freshStorage, type Storage } from '../support/databases';
import { ROOT } from '../support/process';

let storage: Storage;
let dataDir: string;

beforeAll(async () => {
  storage = await freshStorage(null);
  // Too deep for the path of a socket.
  dataDir = join(storage.env.DATA_DIR, 'a folder with a long name '.repeat(5));
});

afterAll(() => storage.remove());

async function open() {
  const database = await openDatabase({ dataDir }, createLog('silent'));
  onTestFinished(database.close);

  return database;
}

function holdFolder() {
  const child = spawn(process.execPath, ['--import', 'tsx', 'test/support/hold-folder.ts', dataDir], { cwd: ROOT });
  const exited = once(child, 'exit');

  async function crash() {
    child.kill('SIGKILL');
    await exited;
  }
  onTestFinished(crash);

  return { child, crash, storedId: once(child.stdout, 'data').then((line) => String(line).trim()) };
}

test('a crash during the very first start leaves a folder that opens', async () => {
  const { crash } = holdFolder();
  const halfWritten = () => fs.existsSync(join(dataDir, 'postgres.new', 'PG_VERSION'));
  await expect.poll(halfWritten, { timeout: 100_000, interval: 2 }).toBe(true);
  await crash();
  expect(fs.existsSync(join(dataDir, 'postgres'))).toBe(false);

  expect(await createGuest(await open(), 'Ann')).toMatchObject({ name: 'Ann' });
  for (const name of ['postgres', 'run']) expect(fs.statSync(join(dataDir, name)).mode & 0o077).toBe(0);
});

test('a holder keeps the folder however old its lock looks, and one that crashed gives it up with nothing lost', async () => {
  const { child, crash, storedId } = holdFolder();
  const id = await storedId;
  await expect(open()).rejects.toThrow('in use by another President process');

  child.kill('SIGSTOP');
  fs.utimesSync(join(dataDir, 'run', 'lock'), 0, 0);
  await expect(open()).rejects.toThrow('in use by another President process');

  fs.utimesSync(join(dataDir, 'run', 'lock'), new Date(), new Date());
  await crash();
  expect(await findUser(await open(), id)).toMatchObject({ name: 'Kept' });
});

test('each commit reaches the disk before it is answered', async () => {
  const database = await open();
  const log = join(dataDir, 'postgres', 'pg_wal');
  const logFiles = fs.readdirSync(log).map((name) => fs.statSync(join(log, name)).ino);
  const fsync = vi.spyOn(fs, 'fsyncSync');
  onTestFinished(() => fsync.mockRestore());

  for (let commit = 0; commit < 5; commit++) {
    fsync.mockClear();
    await createGuest(database, 'Ben');

    expect(fsync.mock.calls.some(([fd]) => logFiles.includes(fs.fstatSync(fd).ino))).toBe(true);
  }
});

test('a prepared statement still works after another query has failed', async () => {
  const { pool } = await open();
  const prepared = () => pool.query({ name: 'double', text: 'SELECT 2 * $1::int AS n', values: [21] });

  await prepared();
  await expect(pool.query('SELECT 1 / 0')).rejects.toThrow('division by zero');
  expect((await prepared()).rows).toEqual([{ n: 42 }]);
});

test('the room that old states took is used again', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());

  const { pool } = await open();
  const size = async () => Number((await pool.query("SELECT pg_relation_size('scratch') AS size")).rows[0].size);
  await pool.query('CREATE TABLE scratch AS SELECT generate_series(1, 10000); DELETE FROM scratch');
  expect(await size()).toBeGreaterThan(0);

  vi.advanceTimersByTime(5 * 60_000);
  expect(await size()).toBe(0);
});

test('a folder that this Postgres cannot read is refused, and left as it is', async () => {
  const versionFile = join(dataDir, 'postgres', 'PG_VERSION');

  fs.writeFileSync(versionFile, '99\n');
  await expect(open()).rejects.toThrow('from a newer version');

  fs.rmSync(versionFile);
  await expect(open()).rejects.toThrow('Cannot use the database in');
  expect(fs.existsSync(versionFile)).toBe(false);
});
