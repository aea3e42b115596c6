import { mkdir, stat } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { fileProblem, OperatorError } from '@/server/operator-error';
import { connectPrivately, listenPrivately, runFolder } from './private-socket';

/** A lock that has not been touched for this long, and whose holder does not answer, was left by a crash. */
const STALE_MS = 3000;
const RETRY_MS = 200;
const HOLDER_SOCKET = 'holder';

type Unlock = () => Promise<void>;

/** The system answers for a process that is busy or suspended, which the age of its lock would take for dead. */
async function isHolderAlive(dataDir: string): Promise<boolean> {
  const socket = await connectPrivately(dataDir, HOLDER_SOCKET);
  socket?.destroy();

  return socket !== null;
}

async function takeLock(dataDir: string): Promise<Unlock> {
  const options = { lockfilePath: join(runFolder(dataDir), 'lock'), stale: STALE_MS, update: 1000 };
  const giveUpAt = Date.now() + 2 * STALE_MS;

  while (Date.now() < giveUpAt && !(await isHolderAlive(dataDir))) {
    try {
      return await lockfile.lock(dataDir, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      await sleep(RETRY_MS);
    }
  }

  throw new OperatorError(`The data folder ${dataDir} is in use by another President process. Stop that one first.`);
}

/** A command run with sudo would leave files behind that the site's own user cannot open. */
async function refuseStranger(dataDir: string): Promise<void> {
  const { uid } = await stat(runFolder(dataDir));

  if (uid !== process.getuid?.()) {
    throw new OperatorError(`The data folder ${dataDir} belongs to another user (id ${uid}). Run this as that user.`);
  }
}

/** PGlite does not lock its folder, and two processes on one folder lose rows. */
export async function lockFolder(dataDir: string): Promise<Unlock> {
  try {
    await mkdir(runFolder(dataDir), { recursive: true, mode: 0o700 });
    await refuseStranger(dataDir);

    const unlock = await takeLock(dataDir);
    const holder = createServer((socket) => socket.destroy()).unref();
    await listenPrivately(holder, dataDir, HOLDER_SOCKET);

    return async () => {
      holder.close();
      await unlock();
    };
  } catch (error) {
    if (error instanceof OperatorError) throw error;

    throw new OperatorError(`Cannot write to the data folder ${dataDir}: ${fileProblem(error)}. Check DATA_DIR.`);
  }
}
