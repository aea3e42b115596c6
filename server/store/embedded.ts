import fs from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import lockfile from 'proper-lockfile';
import { OperatorError } from '@/server/operator-error';

/** A lock that its holder has not touched for this long was left by a crash. */
const STALE_LOCK_MS = 6000;

export interface Embedded {
  /** The private folder that holds the socket, which has no password. */
  socketFolder: string;
  close: () => Promise<void>;
}

/** PGlite does not lock its folder, and two processes on one folder lose rows. */
async function lockFolder(dataDir: string): Promise<() => Promise<void>> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });

    return await lockfile.lock(dataDir, {
      lockfilePath: join(dataDir, 'lock'),
      stale: STALE_LOCK_MS,
      update: 1000,
      retries: { retries: STALE_LOCK_MS / 500 + 4, factor: 1, minTimeout: 500 },
    });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const problem = code === 'ELOCKED' ? 'is in use by another President process' : `cannot be written to (${code})`;

    throw new OperatorError(`The data folder ${dataDir} ${problem}.`);
  }
}

interface MountedNode {
  mount: { type: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } } };
}

/** PGlite's file system has no fsync of its own, so a commit would not reach the disk. */
function flushCommitsToDisk(database: PGlite): void {
  const node = database.Module.FS.lookupPath('/pglite/data', {}).node as unknown as MountedNode;

  node.mount.type.stream_ops.fsync = (stream) => {
    if (stream.nfd !== undefined) fs.fsyncSync(stream.nfd);

    return 0;
  };
}

export async function startEmbedded(dataDir: string): Promise<Embedded> {
  const unlock = await lockFolder(dataDir);

  const withFsync = PGlite.defaultStartParams.filter((parameter) => parameter !== '-F');
  const database = await PGlite.create({
    dataDir: join(dataDir, 'postgres'),
    startParams: [...withFsync, '-c', 'wal_sync_method=fsync'],
  });
  flushCommitsToDisk(database);
  await database.exec("SET timezone = 'UTC'");

  const socketFolder = await mkdtemp(join(tmpdir(), 'president-'));
  const server = new PGLiteSocketServer({ db: database, path: join(socketFolder, '.s.PGSQL.5432'), maxConnections: 2 });
  await server.start();

  return {
    socketFolder,
    async close() {
      await server.stop();
      await database.close();
      await rm(socketFolder, { recursive: true, force: true });
      await unlock();
    },
  };
}
