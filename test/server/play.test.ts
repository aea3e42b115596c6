import { afterAll, beforeAll, expect, test } from 'vitest';
import { check } from '@/game/record/check';
import { readRecord } from '@/game/record/read';
import { PRESET_NAMES } from '@/game/rules/presets';
import { freshStorage, type Storage } from '../support/databases';
import { ok, startServer, type TestServer } from '../support/server';
import { inTurn } from '../support/table-client';

let storage: Storage;
let server: TestServer;

beforeAll(async () => {
  storage = await freshStorage();
  server = await startServer(storage);
});

afterAll(async () => {
  await server.stop();
  await storage.remove();
});

test.each(PRESET_NAMES)(
  'people and bots finish a series of %s, and each round replays to its result',
  async (preset) => {
    const { players } = await server.deal(['Ann', 'Ben'], 3, {
      preset,
      length: { kind: 'rounds', rounds: 2 },
      decree: true,
    });
    players.forEach((player) => player.playOn());

    const view = await players[0].until(({ phase }) => phase === 'over');
    const series = (await server.services.replays.series(view.series!.id))!;
    expect(series.rounds).toHaveLength(2);
    expect(series.endedAt).not.toBeNull();

    for (const { id, places } of series.rounds) {
      const round = (await server.services.replays.round(id))!;
      const order = places.map(({ player }) => round.players.findIndex((seated) => seated.id === player));

      expect(check(readRecord(round.record))).toMatchObject({ ok: true, over: true, order });
      expect(round.record.players.slice(0, 2)).toEqual(['Ann', 'Ben']);
      expect(JSON.stringify([round, series])).not.toContain(players[0].tableId);
    }
  },
);

test('a round has no record until it ends', async () => {
  const { players } = await server.deal(['Ann'], 2);

  expect(await server.services.replays.round(players[0].view.dealt!.id)).toBeNull();
});

test('a rematch is a new series at the same table', async () => {
  const { players } = await server.deal(['Ann'], 2, { length: { kind: 'rounds', rounds: 1 } });
  const [ann] = players;
  ann.playOn();
  const first = (await ann.until(({ phase }) => phase === 'over')).series!.id;

  ok(await ann.request({ name: 'start' }));
  const { series } = await ann.until((view) => view.phase === 'over' && view.series!.id !== first);

  expect((await server.services.replays.series(series!.id))!.rounds).toHaveLength(1);
  expect((await server.services.replays.series(first))!.rounds).toHaveLength(1);
});

test('a restart resumes a table mid-trick, with the same sign-ins', async () => {
  const { id, users, players } = await server.deal(['Ann', 'Ben', 'Cat', 'Dan']);
  ok(await (await inTurn(players)).answer());
  await inTurn(players);
  const before = players.map((player) => player.view.dealt);
  expect(before[0]!.round.position.trick.plays).toHaveLength(1);

  await server.stop();
  server = await startServer(storage);

  const back = await Promise.all(users.map((user) => server.connect(id, user)));
  expect(back.map((player) => player.view.dealt)).toEqual(before);

  back.forEach((player) => player.playOn());
  await back[0].until(({ series }) => series!.roundsPlayed > 0);
});
