import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { encode } from 'next-auth/jwt';
import { isRefusal, type Refusal } from '@/game/refusal';
import { defaultSettings, type Settings } from '@/game/table/settings';
import type { Caller } from '@/server/accounts/accounts';
import { withKeys } from '@/server/accounts/names';
import { SESSION_COOKIE } from '@/server/accounts/cookies';
import { startCore } from '@/server/cli/core';
import type { Timing } from '@/server/live/scheduling/deadlines';
import { createEngine } from '@/server/live/tables/engine';
import { afterStoredMoves } from '@/server/live/tables/replay';
import { createLog } from '@/server/log';
import { readSettings } from '@/server/settings';
import { dueAt, type Match } from '@/server/store/tables/match';
import { type Database, openDatabase } from '@/server/store/database';
import { createSignIn } from '@/server/store/users/sign-ins';
import { newsOf } from '@/server/store/tables/moves';
import { createGuest, enrol, type User } from '@/server/store/users/users';
import type { Storage } from './databases';
import { type ClientOptions, TableClient } from './table-client';

export interface TestUser {
  id: string;
  name: string;
  cookie: string;
  caller: Caller;
}

export function ok<Value>(value: Value | Refusal): Value {
  if (isRefusal(value)) throw new Error(`Refused: ${JSON.stringify(value)}`);

  return value;
}

/** The database alone, with no server on it. */
export function openStorage({ env }: Storage): Promise<Database> {
  return openDatabase({ dataDir: env.DATA_DIR, databaseUrl: env.DATABASE_URL }, createLog('silent'));
}

/** A table as a server that had never seen it would load it. */
async function storedTable(database: Database, id: string, timing: Timing) {
  const { match, moves } = await newsOf(database, id, -1);

  return (await afterStoredMoves(createEngine(), timing, id, match!, moves)).match;
}

/** Changes a stored table as another server would, behind this one's back. */
export async function rewriteTable(database: Database, id: string, change: (match: Match) => void, timing: Timing) {
  const match = JSON.parse(JSON.stringify(await storedTable(database, id, timing)));
  change(match);

  const stateId = ++match.state._stateID;
  const data = { stateId, state: JSON.stringify(match), dueAt: new Date(dueAt(match) ?? 0) };
  await database.prisma.table.update({ where: { id }, data });
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** The server without its pages, in this process, on a real port. `second` shortens the turn clock. */
export async function startServer(storage: Storage, { second = 1000, env = {} as Record<string, string> } = {}) {
  const http = createServer((_request, response) => response.writeHead(404).end());
  await once(http.listen(0, '127.0.0.1'), 'listening');

  const { port } = http.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}`;
  const settings = readSettings({ HOST: '127.0.0.1', PORT: String(port), PACE: '0', ...storage.env, ...env });
  const core = await startCore(http, settings, createLog(process.env.LOG_LEVEL ?? 'silent'), second);
  const { database, services } = core;
  const timing = { pace: settings.pace, second };
  const clients: TableClient[] = [];

  async function signIn(user: Pick<User, 'id' | 'name'>): Promise<TestUser> {
    const token = await encode({
      token: { sub: await createSignIn(database, user.id) },
      secret: services.accounts.secret,
    });
    const cookie = `${SESSION_COOKIE}=${token}`;

    return {
      id: user.id,
      name: user.name,
      cookie,
      caller: { viewer: await services.accounts.viewer(cookie), address: user.id },
    };
  }

  async function connect(tableId: string, user?: TestUser, options: ClientOptions = {}) {
    const client = new TableClient(url, tableId, { cookie: user?.cookie, ...options });
    clients.push(client);
    await client.synced;

    return client;
  }

  const guest = async (name: string) => signIn(await createGuest(database, name));
  const member = async (name: string) =>
    signIn((await enrol(database, null, { ...withKeys(name), passwordHash: null }))!);

  /** A table at which these people sit, the first as its host, and then bots. It is untimed and by link unless told otherwise. */
  async function gather(people: (string | TestUser)[], bots = 0, changes: Partial<Settings> = {}) {
    const users = await Promise.all(people.map((person) => (typeof person === 'string' ? guest(person) : person)));
    const settings = { ...defaultSettings(changes.preset), visibility: 'link', clock: 0, ...changes };
    const id = ok(await services.tables.create(users[0].caller, settings));
    const players: TableClient[] = [];

    for (const user of users) {
      players.push(await connect(id, user));
      ok(await players.at(-1)!.request({ name: 'sit' }));
    }
    for (let bot = 0; bot < bots; bot++) ok(await players[0].request({ name: 'addBot', level: 'easy' }));

    return { id, users, players };
  }

  /** The same, with the first round dealt. */
  async function deal(...args: Parameters<typeof gather>) {
    const table = await gather(...args);
    ok(await table.players[0].request({ name: 'start' }));
    await Promise.all(table.players.map((player) => player.until((view) => view.dealt !== null)));

    return table;
  }

  return {
    ...core,
    rewrite: (id: string, change: (match: Match) => void) => rewriteTable(database, id, change, timing),
    url,
    signIn,
    guest,
    member,
    connect,
    gather,
    deal,
    stored: (id: string) => storedTable(database, id, timing),
    async stop() {
      for (const client of clients) client.close();
      await core.stop();
      http.closeAllConnections();
      http.close();
    },
  };
}
