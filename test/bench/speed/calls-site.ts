import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_ENTRANTS } from '@/game/event/format';
import { PRESET_NAMES, type PresetName } from '@/game/rules/presets';
import { listingOf } from '@/game/table/listing';
import { houseMove } from '@/game/table/moves';
import { seatedPeople } from '@/game/table/queries';
import { defaultSettings } from '@/game/table/settings';
import { newId } from '@/server/ids';
import { asJson, type Database } from '@/server/store/database';
import { MOST_LISTED } from '@/server/store/tables/fair-order';
import { createTables } from '@/server/store/tables/tables';
import { banUser } from '@/server/store/users/bans';
import { gatherClub, recordNight } from '../../support/clubs';
import { playBoards, sitDown } from '../../support/daily';
import type { Storage } from '../../support/databases';
import { openEvent } from '../../support/events';
import { fillReports } from '../../support/reports';
import { ok, startServer, type TestServer, type TestUser } from '../../support/server';
import { randomRound, storeSeries } from '../../support/stored-series';
import { must } from '../../support/tables';
import { engine, tableInPlay } from './tables';

const NAMES = ['Ann', '山田たろう', 'Дмитрий', 'محمد علي', '김민준 🦊', 'Wolfgang Amadeus Moz', 'प्रिया'];
const DIFFERENT_ROUNDS = 12;
const REPORTED_PLAYERS = 50;
const BANNED_PLAYERS = 20;

export const FULL_LOBBY = 2 * MOST_LISTED.inAll;

export function shuffled<Item>(items: Item[]): Item[] {
  return items
    .map((item) => ({ item, rank: Math.random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

export function storeRandomSeries({ database }: TestServer, users: TestUser[], count: number, preset: PresetName) {
  const rounds = Array.from({ length: Math.min(count, DIFFERENT_ROUNDS) }, () =>
    randomRound(preset, users.length + 1, randomInt(2 ** 30)),
  );

  return storeSeries(database, {
    userIds: users.map(({ id }) => id),
    rounds: Array.from({ length: count }, (_, index) => rounds[index % rounds.length]),
    preset,
  });
}

/** The first member has a long history, and everyone has a rating. */
async function fillHistory(server: TestServer, members: TestUser[]) {
  const { prisma } = server.database;

  for (let series = 0; series < 40; series++) {
    const users = [members[0], ...shuffled(members.slice(1, -2)).slice(0, randomInt(3, 7))];
    await storeRandomSeries(server, users, series < 25 ? 1 : 12, PRESET_NAMES[randomInt(PRESET_NAMES.length)]);
  }
  await prisma.seriesPlayer.updateMany({ data: { ratingBefore: 1500, ratingAfter: 1512, ratedAt: new Date() } });
  await prisma.$executeRaw`UPDATE "User" SET mu = 15 + random() * 20, sigma = 3, "ratedSeries" = 20, established = true`;

  return {
    small: await storeRandomSeries(server, members.slice(-2), 1, 'points'),
    twelve: await storeRandomSeries(server, members.slice(0, 7), 12, 'daifugo'),
    large: await storeRandomSeries(server, members.slice(0, 7), 500, 'daifugo'),
  };
}

/** A duplicate event that bots have played for its entrants. */
async function fillEvent(server: TestServer, players: TestUser[]) {
  const event = await openEvent(server, players, { duplicate: true, visibility: 'public' });

  ok(await event.order('start'));
  ok(await event.order('finish-stage', { stage: 1 }));
  while ((await event.view()).status !== 'over') await sleep(1000);

  return { id: event.id, organiser: event.organiser, tables: (await event.view()).stages[0].tables };
}

async function fillClub(server: TestServer, members: TestUser[], nights: number) {
  const club = await gatherClub(server, members, { isPublic: true });
  for (let night = 0; night < nights; night++) await recordNight(server, club.id, shuffled(members));

  return club;
}

async function fill(server: TestServer) {
  const { services, database } = server;
  const members: TestUser[] = [];
  while (members.length < MOST_ENTRANTS) {
    members.push(await server.member(NAMES[members.length] ?? newId().slice(0, 12)));
  }

  const [regular, newcomer] = [members[0], members.at(-1)!];
  const series = await fillHistory(server, members);
  const events = { small: await fillEvent(server, members.slice(0, 8)), large: await fillEvent(server, members) };
  const coming = await openEvent(server, members, { visibility: 'public' });
  for (let count = 0; count < 10; count++) await openEvent(server, members.slice(1, 5), { visibility: 'public' });

  const clubs = { small: await fillClub(server, members.slice(0, 5), 1), large: await fillClub(server, members, 20) };

  await playBoards(await sitDown(server, regular));
  await fillReports(server, members.slice(1), REPORTED_PLAYERS);
  for (let count = 0; count < BANNED_PLAYERS; count++) {
    await banUser(database, (await server.guest(`Pest ${count}`)).id);
  }
  ok(await services.reviews.ofRound(newcomer.caller, series.small.roundIds[0], () => undefined));

  const settings = { ...defaultSettings(), visibility: 'link' };
  await database.prisma.user.update({ where: { id: regular.id }, data: { moderator: true } });
  await database.pool.query('ANALYZE');

  return {
    regular,
    newcomer,
    series,
    events,
    coming: { id: coming.id, organiser: coming.organiser },
    clubs,
    tableId: ok(await services.tables.create(regular.caller, settings)),
    togetherId: ok(await services.together.open(regular.caller, { roundId: series.large.roundIds[0] })),
    puzzleId: await services.puzzles.nextId(regular.caller, null),
    mistake: (await services.mistakes.progress(newcomer.caller)).next,
  };
}

export type BusySite = Awaited<ReturnType<typeof fill>>;

/** Something small and something large of each kind. The deals and rules differ on every run. */
export async function fillBusySite(storage: Storage): Promise<BusySite> {
  const server = await startServer(storage);

  return fill(server).finally(server.stop);
}

/** The tables are paused, so that they cost nothing, and listed as if they were not. A server that started later would correct that. */
export async function fillLobby(database: Database, { tables = FULL_LOBBY, openChairs = 1 } = {}) {
  for (let seed = 0; seed < tables; seed++) {
    const table = tableInPlay(seed);
    const paused = must(table, houseMove('attend', { here: [], gone: seatedPeople(table).map(({ id }) => id) }));
    const id = newId();
    const listing = asJson({ ...listingOf(table), welcoming: openChairs > 0, openChairs });
    const status = seed % 2 === 0 ? 'waiting' : 'playing';

    await createTables(database, new Map([[id, { state: engine.begin(paused), deadlines: [] }]]), null);
    await database.prisma.table.update({ where: { id }, data: { status, listing, company: 6, userIds: [] } });
  }
}
