import { randomInt } from 'node:crypto';
import { MOST_ENTRANTS } from '@/game/event/format';
import { writeRecord } from '@/game/record/record';
import { defaultSettings } from '@/game/table/settings';
import { freshStorage } from '../../support/databases';
import type { Postgres } from '../../support/postgres';
import { type SiteProcess, startSite } from '../../support/process';
import { signInOverHttp } from '../../support/sign-in';
import { randomRound } from '../../support/stored-series';
import { fromNewAddress } from './sites';
import { cpuStopwatch, onceWarm, rounded } from './usage';

const TIMES = 20;
const REVIEWS = 4;
export const PASSWORD = 'a long enough password';

function randomRecord(players: number) {
  return writeRecord(randomRound('daifugo', players, randomInt(2 ** 30)), [...'ABCDEFGH'].slice(0, players), 'daifugo');
}

async function timeWrites({ url, pid }: SiteProcess) {
  const writeMs: Record<string, number> = {};

  async function time<Result>(name: string, times: number, call: (index: number) => Promise<Result>) {
    const results: Result[] = [];
    const costs: number[] = [];

    for (let index = 0; index < times; index++) {
      const cpuMs = cpuStopwatch(pid);
      results.push(await call(index));
      costs.push(cpuMs());
    }

    writeMs[name] = rounded(onceWarm(costs));

    return results;
  }

  async function post(path: string, cookie: string, body = {}) {
    const headers = { ...fromNewAddress(), cookie, origin: url, 'content-type': 'application/json' };
    const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok || text.includes('"refused"')) throw new Error(`${path} answered ${response.status}: ${text}`);

    return JSON.parse(text.trim().split('\n').at(-1)!);
  }

  const member = (index: number) => ({ name: `Member${index}`, password: PASSWORD });
  const guests = await time('guest', MOST_ENTRANTS, (index) => signInOverHttp(url, 'guest', { name: `Guest${index}` }));
  const members = await time('register', TIMES, (index) => signInOverHttp(url, 'register', member(index)));
  await time('sign in', TIMES, (index) => signInOverHttp(url, 'password', member(index)));
  await time('open a table', TIMES, (index) => post('/api/tables', members[index], defaultSettings()));
  await time('watch together', TIMES, (index) => post('/api/together', members[index], { record: randomRecord(6) }));

  const [{ id }] = await time('make an event', TIMES, (index) => post('/api/events', members[index], { name: 'Cup' }));
  await time('join an event', MOST_ENTRANTS, (index) => post(`/api/events/${id}/join`, guests[index]));
  await time('announce', TIMES / 2, () => post(`/api/events/${id}/announce`, members[0], { text: 'Five minutes' }));
  await time('leave an event', TIMES, (index) => post(`/api/events/${id}/leave`, guests[index]));

  for (const players of [4, 8]) {
    await time(`review, ${players} players`, REVIEWS, () => post('/api/review', '', randomRecord(players)));
  }

  return { writeMs };
}

/** The server's CPU for each call that changes something, or that hands it a record. */
export async function measureWrites(postgres: Postgres) {
  const storage = await freshStorage(postgres.url);
  const site = await startSite({ ...storage.env, TRUST_PROXY: '1' });

  return timeWrites(site).finally(() => site.stop().then(storage.remove));
}
