import { expect, onTestFinished, test } from 'vitest';
import { isPaused } from '@/game/table/queries';
import { freshStorage } from '../support/databases';
import { guests, openEvent } from '../support/events';
import { ok, openStorage, rewriteTable, startServer, type TestServer } from '../support/server';

const HOUR_MS = 3_600_000;
const TIMING = { pace: 0, second: 20 };

async function pausedTable(server: TestServer, name: string) {
  const { id, users, players } = await server.deal([name], 3);
  const { hand } = players[0];

  players[0].close();
  await expect.poll(async () => isPaused((await server.stored(id)).state.G)).toBe(true);

  return { id, user: users[0], hand };
}

test.each([72, 23.9])(
  'a paused table gets another day when the site was down for %d hours of its own',
  async (hours) => {
    const storage = await freshStorage();
    const first = await startServer(storage, TIMING);
    const [lapsed, recent] = [await pausedTable(first, 'Ann'), await pausedTable(first, 'Ben')];
    const { deadlines } = await first.stored(recent.id);
    await first.stop();

    const database = await openStorage(storage);
    await rewriteTable(database, lapsed.id, ({ deadlines: [closing] }) => (closing.at -= hours * HOUR_MS), TIMING);
    await database.close();

    const server = await startServer(storage, TIMING);
    onTestFinished(() => server.stop().then(storage.remove));
    expect((await server.stored(recent.id)).deadlines).toEqual(deadlines);

    // Once this one has closed, the server has looked for every table that is overdue.
    await server.rewrite(recent.id, ({ deadlines: [closing] }) => (closing.at -= 25 * HOUR_MS));
    await expect.poll(async () => (await server.services.tables.find(recent.id))!.stage).toBe('closed');

    const [closing] = (await server.stored(lapsed.id)).deadlines;
    expect(closing?.at).toBeGreaterThan(Date.now() + 23 * HOUR_MS);

    const ann = await server.connect(lapsed.id, lapsed.user);
    expect(ann.view.closed).toBe(false);
    expect(ann.hand).toEqual(lapsed.hand);
  },
);

test('an event whose start was missed is called off, and is not played by bots', async () => {
  const storage = await freshStorage();
  const first = await startServer(storage, TIMING);
  const { id, organiser } = await openEvent(first, await guests(first, 4), {
    startsAt: new Date(Date.now() + HOUR_MS).toISOString(),
  });
  await first.stop();

  const database = await openStorage(storage);
  await database.prisma.event.update({ where: { id }, data: { startsAt: new Date(Date.now() - 72 * HOUR_MS) } });
  await database.close();

  const server = await startServer(storage, TIMING);
  onTestFinished(() => server.stop().then(storage.remove));

  await expect
    .poll(async () => ok(await server.services.events.reading.view(organiser.caller, id)).status)
    .toBe('over');
  expect(await server.database.prisma.table.count()).toBe(0);
});
