import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { OperatorError } from '@/server/operator-error';

/** Gives the port that it got. A problem names the setting that would put it right. */
export async function listen(
  server: Server,
  { port, host }: { port: number; host?: string },
  portSetting: string,
  hostSetting: string,
): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const problems: Record<string, string> = {
      EADDRINUSE: `it is already in use. Choose another with ${portSetting}`,
      EACCES: `this user may not open it. Choose one above 1023 with ${portSetting}`,
      EADDRNOTAVAIL: `${host} is not an address of this machine. Check ${hostSetting}`,
      ENOTFOUND: `${host} is not a known name. Check ${hostSetting}`,
    };

    throw new OperatorError(`Cannot listen on port ${port}: ${problems[code] ?? message}.`);
  }

  return (server.address() as AddressInfo).port;
}
