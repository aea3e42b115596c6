import { once } from 'node:events';
import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { connect, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Nobody is listening: the socket was never made, or its process has ended. */
const NOBODY_THERE = ['ENOENT', 'ENOTDIR', 'ECONNREFUSED'];

/** Holds the lock and the sockets. Only its owner may enter it, however open the data folder is. */
export function runFolder(dataDir: string): string {
  return join(dataDir, 'run');
}

/** A socket's path may be only about 100 bytes long, so a folder of any depth is reached through a short link. */
async function byShortPath<Result>(
  dataDir: string,
  name: string,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'president-'));

  try {
    await symlink(runFolder(dataDir), join(folder, 'run'));

    return await work(join(folder, 'run', name));
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** The caller holds the folder's lock, so a socket that is already there is a dead one. */
export function listenPrivately(server: Server, dataDir: string, name: string): Promise<void> {
  return byShortPath(dataDir, name, async (path) => {
    await rm(path, { force: true });
    await once(server.listen(path), 'listening');
  });
}

/** Null when no process listens there. */
export function connectPrivately(dataDir: string, name: string): Promise<Socket | null> {
  return byShortPath(dataDir, name, async (path) => {
    const socket = connect(path);

    try {
      await once(socket, 'connect');

      return socket;
    } catch (error) {
      if (NOBODY_THERE.includes((error as NodeJS.ErrnoException).code ?? '')) return null;
      throw error;
    }
  });
}
