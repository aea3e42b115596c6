import { afterAll, beforeAll } from 'vitest';
import { freshStorage, type Storage } from './databases';
import { startServer, type TestServer } from './server';

/** One server for the tests of a file. Its fields are there once the first test starts. */
export function sharedServer(options?: Parameters<typeof startServer>[1]): TestServer {
  const server = {} as TestServer;
  let storage: Storage;

  beforeAll(async () => {
    storage = await freshStorage();
    Object.assign(server, await startServer(storage, options));
  });

  afterAll(async () => {
    await server.stop();
    await storage.remove();
  });

  return server;
}
