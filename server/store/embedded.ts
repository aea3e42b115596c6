import fs from 'node:fs';
import { mkdir, mkdtemp, open, readdir, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Extension, PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import PQueue from 'p-queue';
import { fileProblem, OperatorError } from '@/server/operator-error';
import { lockFolder } from './folder-lock';

export interface Embedded {
  /** The private folder that holds the socket, which has no password. */
  socketFolder: string;
  close: () => Promise<void>;
}

interface Emscripten {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

function addFsync({ NODEFS }: Emscripten): void {
  NODEFS.stream_ops.fsync = (stream) => {
    if (stream.nfd !== undefined) fs.fsyncSync(stream.nfd);

    return 0;
  };
}

/** PGlite's file system has no fsync, so no commit would reach the disk. As an extension, this covers crash recovery too. */
const FSYNC: Extension = {
  name: 'fsync',
  setup: async (_database, options) => ({ emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] } }),
};

const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['wal_sync_method=fsync', 'timezone=UTC', 'max_wal_size=128MB'].flatMap((setting) => ['-c', setting]),
];

function postgresFolder(dataDir: string): string {
  return join(dataDir, 'postgres');
}

export function hasEmbeddedDatabase(dataDir: string): boolean {
  return fs.existsSync(postgresFolder(dataDir));
}

async function flush(path: string): Promise<void> {
  const file = await open(path);

  await file.sync().finally(() => file.close());
}

/** The folder takes its name only when it is whole, so a crash on the very first start leaves nothing in the way. */
async function createDatabase(dataDir: string): Promise<void> {
  const draft = join(dataDir, 'postgres.new');
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });

  const database = await PGlite.create(draft);
  await database.close();

  const paths = ['.', ...(await readdir(draft, { recursive: true }))];
  await new PQueue({ concurrency: 16 }).addAll(paths.map((path) => () => flush(join(draft, path))));
  await rename(draft, postgresFolder(dataDir));
  await flush(dataDir);
}

async function openFolder(dataDir: string): Promise<PGlite> {
  const folder = postgresFolder(dataDir);

  try {
    if (!hasEmbeddedDatabase(dataDir)) await createDatabase(dataDir);
    // Without this file, PGlite would start afresh on top of whatever is there.
    fs.accessSync(join(folder, 'PG_VERSION'), fs.constants.W_OK);
  } catch (error) {
    throw new OperatorError(`Cannot use the database in ${folder}: ${fileProblem(error)}.`);
  }

  try {
    return await PGlite.create({ dataDir: folder, startParams: START_PARAMETERS, extensions: { fsync: FSYNC } });
  } catch {
    throw new OperatorError(`The database in ${folder} is damaged, or is from a newer version of President.`);
  }
}

export async function startEmbedded(dataDir: string): Promise<Embedded> {
  const unlock = await lockFolder(dataDir);
  const database = await openFolder(dataDir).catch(async (error: unknown) => {
    await unlock();
    throw error;
  });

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
