import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { freePort } from './process';

export type RedisServer = Awaited<ReturnType<typeof startRedis>>;

/** A private Redis on loopback, from the installed program. It keeps nothing on disk. */
export async function startRedis() {
  const port = await freePort();
  let server: ChildProcess;

  function start(): Promise<void> {
    server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], { cwd: tmpdir() });

    return new Promise((resolve, reject) => {
      server.stdout!.on('data', (lines) => String(lines).includes('Ready to accept connections') && resolve());
      server.once('error', () => reject(new Error('This needs Redis. On Debian: apt install redis-server')));
      server.once('exit', () => reject(new Error('Redis did not start.')));
    });
  }

  async function stop() {
    if (server.kill('SIGKILL')) await once(server, 'exit');
  }

  await start();

  return { url: `redis://127.0.0.1:${port}`, start, stop };
}
