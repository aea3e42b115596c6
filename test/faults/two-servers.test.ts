import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { type Postgres, startPostgres } from '../support/postgres';
import { startRedis } from '../support/redis';
import { ok } from '../support/server';
import { signInOverHttp } from '../support/sign-in';
import { inspect, prepare, runSite, Witness } from './support';

const RACES = 8;

let postgres: Postgres;

beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.remove());

async function startTwo(...preparing: Parameters<typeof prepare>) {
  const redis = await startRedis();
  onTestFinished(redis.stop);

  const { storage, tables } = await prepare(...preparing);
  const sites = await Promise.all([0, 1].map(() => runSite(storage, { REDIS_URL: redis.url })));

  return { redis, storage, sites, witness: new Witness(tables[0]) };
}

test('of two moves that race through two servers, exactly one wins', async () => {
  const { storage, sites, witness } = await startTwo(postgres.url, 1, 0, {});
  const [here, there] = await Promise.all(sites.map((site) => witness.connectAll(site.url)));
  ok(await here[0].request({ name: 'start' }));

  const raced = new Set<string>();
  const pending: Promise<unknown[]>[] = [];

  for (const [index, player] of here.entries()) {
    const race = () => {
      const key = player.decision?.key;
      if (key === undefined || key !== there[index].decision?.key || raced.has(key) || raced.size === RACES) return;

      raced.add(key);
      pending.push(Promise.all([player.answer(), there[index].answer()]));
    };

    for (const client of [player, there[index]]) client.onState(race);
    race();
  }

  await expect.poll(() => raced.size).toBe(RACES);
  const outcomes = await Promise.all(pending);
  const { moves } = await inspect(storage, (database) => witness.expectAllStored(database));

  for (const key of raced) expect(moves.filter(({ args }) => args.decision === key)).toHaveLength(1);
  for (const outcome of outcomes) expect(outcome).toContainEqual(expect.objectContaining({ refused: 'stale' }));
  // The table itself makes a forced pass, if it is quicker than both.
  const won = moves.filter(({ args }) => raced.has(args.decision) && args.by === undefined);
  expect(outcomes.flat().filter((refusal) => refusal === null)).toHaveLength(won.length);
  expect(won.length).toBeGreaterThan(RACES / 2);
});

test('a series across two servers finishes, with bots and clocks, when one is killed and Redis restarts', async () => {
  const settings = { clock: 15, length: { kind: 'rounds', rounds: 3 } } as const;
  const { redis, storage, sites, witness } = await startTwo(postgres.url, 1, 2, settings);
  const [doomed, survivor] = sites;
  const { users } = witness.table;
  const [ann, ben, cat] = await Promise.all(users.map((user, index) => witness.connect(sites[index % 2].url, user)));

  for (const player of [ann, ben, cat]) player.playOn();
  ok(await ann.request({ name: 'start' }));
  await ben.until(({ dealt }) => dealt && dealt.round.actions.length > 10);

  await doomed.stop('SIGKILL');
  await redis.stop();
  for (const player of [ann, cat]) player.close();
  await redis.start();

  const [annAgain, catAgain] = await Promise.all(
    [users[0], users[2]].map((user) => witness.connect(survivor.url, user)),
  );
  annAgain.playOn();
  await catAgain.until(({ chairs, chair }) => chairs[chair!].misses > 0);
  catAgain.playOn();
  await ben.until(({ phase }) => phase === 'over');

  const { moves, states } = await inspect(storage, (database) => witness.expectAllStored(database));
  expect(states.at(-1)!.series!.roundsPlayed).toBe(3);
  expect(moves.map(({ args }) => args.by)).toEqual(expect.arrayContaining(['bot', 'clock']));
});

test('sign-ins and rate limits hold across servers, and limits go on while Redis is down', async () => {
  const { redis, sites } = await startTwo(postgres.url, 1, 0, {});
  const guess = (url: string, name: string) =>
    signInOverHttp(url, 'password', { name, password: 'not the password' }).catch((error: Error) => error.message);

  const cookie = await signInOverHttp(sites[0].url, 'guest', { name: 'Dora' });
  const session = await fetch(`${sites[1].url}/api/auth/session`, { headers: { cookie } });
  expect(await session.json()).toMatchObject({ user: { name: 'Dora' } });

  for (let tries = 0; tries < 10; tries++) expect(await guess(sites[tries % 2].url, 'Eve')).not.toMatch(/Too many/);
  expect(await guess(sites[0].url, 'Eve')).toMatch(/Too many wrong passwords/);

  await redis.stop();
  for (let tries = 0; tries < 10; tries++) expect(await guess(sites[0].url, 'Fay')).not.toMatch(/Too many/);
  expect(await guess(sites[0].url, 'Fay')).toMatch(/Too many wrong passwords/);
});
