import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Postgres, startPostgres } from '../support/postgres';
import { BUILT, freePort, president } from '../support/process';
import { ok } from '../support/server';
import { inTurn } from '../support/table-client';
import { inspect, prepare, runSite, Witness } from './support';

let postgres: Postgres;

beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.remove());

const healthOf = async (url: string) => (await fetch(`${url}/api/health`)).status;

test.each([
  ['stops', 'stop', 'start'],
  ['hangs', 'freeze', 'thaw'],
] as const)(
  'when Postgres %s, nothing unstored is shown, players are told, and play resumes',
  async (_how, fail, mend) => {
    const { storage, tables } = await prepare(postgres.url, 1, 0, { clock: 60, length: { kind: 'rounds', rounds: 1 } });
    const witness = new Witness(tables[0]);
    const site = await runSite(storage);
    const players = await witness.connectAll(site.url);
    ok(await players[0].request({ name: 'start' }));
    const player = await inTurn(players);
    const { state, hand } = player;

    await postgres[fail]();
    try {
      expect(await player.answer()).toMatchObject({ refused: 'unavailable' });
      await expect.poll(() => players.map((each) => each.all('stalled').at(-1))).toEqual([true, true, true]);
      expect(await player.answer()).toMatchObject({ refused: 'unavailable' });
      expect(await healthOf(site.url)).toBe(503);
      expect(players.map((each) => each.state._stateID)).toEqual(Array(3).fill(state._stateID));
    } finally {
      await postgres[mend]();
    }

    await expect.poll(() => players.map((each) => each.all('stalled').at(-1))).toEqual([false, false, false]);
    expect(await healthOf(site.url)).toBe(200);
    for (const each of players) each.playOn();
    await player.until(({ phase }) => phase === 'over');

    await inspect(storage, (database) => witness.expectAllStored(database));

    const log = site.output.stdout + site.output.stderr;
    const secrets = [
      hand.slice(0, 2).join('","'),
      hand.slice(0, 2).join(' '),
      ...tables[0].users.map(({ cookie }) => cookie.slice(-20)),
    ];
    expect(log).toContain('The database is out of reach');
    expect(secrets.filter((secret) => log.replaceAll('\\', '').includes(secret))).toEqual([]);
  },
);

test('a second server without Redis refuses to start, even after Postgres has restarted, but a backup runs', async () => {
  const { storage } = await prepare(postgres.url, 0, 0, {});
  const site = await runSite(storage);
  const run = async (...args: string[]) =>
    president(args, { command: BUILT, env: { ...storage.env, PORT: String(await freePort()) } });
  const refusal = { code: 1, stderr: expect.stringMatching(/^Another President server .* REDIS_URL\.\n$/) };

  expect(await run()).toMatchObject(refusal);

  await postgres.stop();
  await postgres.start();
  await expect.poll(() => healthOf(site.url)).toBe(200);

  expect(await run()).toMatchObject(refusal);
  expect(await run('backup', `${storage.env.DATA_DIR}/backup`)).toMatchObject({ code: 0 });
});
