import { MOST_ENTRANTS } from '@/game/event/format';
import type { Round } from '@/game/round/round';
import { defaultSettings } from '@/game/table/settings';
import { hashPassword } from '@/server/accounts/passwords';
import { newId } from '@/server/ids';
import type { MoveId } from '@/server/store/puzzles/learned';
import { gatherClub, recordNight } from '../../support/clubs';
import { playBoards, sitDown } from '../../support/daily';
import type { Storage } from '../../support/databases';
import { fillReports } from '../../support/reports';
import { ok, openStorage, startServer, type TestServer, type TestUser } from '../../support/server';
import { randomRound, storeSeries } from '../../support/stored-series';
import { fillArchive, fillHistories } from './archive';
import { FULL_LOBBY, shuffled, storeRandomSeries } from './calls-site';
import { PASSWORD } from './writes';

export interface Size {
  storedRounds: number;
  listedTables: number;
  /** Those who are in each club, and who have played today's deal. */
  crowd: number;
  nights: number;
  reportedPlayers: number;
  ownRounds: number;
  /** How many rule sets and notes on a round one person keeps. */
  kept: number;
}

export const SIZES = {
  small: { storedRounds: 1000, listedTables: 2, crowd: 4, nights: 1, reportedPlayers: 1, ownRounds: 1, kept: 1 },
  large: {
    storedRounds: 50_000,
    listedTables: FULL_LOBBY,
    crowd: MOST_ENTRANTS,
    nights: 20,
    reportedPlayers: 50,
    ownRounds: 200,
    kept: 25,
  },
} satisfies Record<string, Size>;

/** The people and the club that one pass through the actions uses up. */
export interface Cast {
  host: TestUser;
  friend: TestUser;
  guest: TestUser;
  programmer: TestUser;
  /** The only one with a password, whose hashing would hide every other cost. */
  offender: TestUser;
  club: { id: string; invitation: string };
}

/** What every pass shares. */
export interface Scene {
  /** A moderator, whose rounds have all been reviewed. */
  regular: TestUser;
  mistake: MoveId;
  dailyPlayer: TestUser;
  dailyRoundId: string;
  chatTableId: string;
}

async function fillClub(server: TestServer, host: TestUser, crowd: TestUser[], size: Size): Promise<Cast['club']> {
  const { id, invitation } = await gatherClub(server, [host], { isPublic: true });

  await server.database.prisma.clubMember.createMany({
    data: crowd.map(({ id: userId }) => ({ clubId: id, userId, role: 'member' })),
  });
  for (let night = 0; night < size.nights; night++) await recordNight(server, id, shuffled([host, ...crowd]));

  return { id, invitation };
}

async function fillCast(server: TestServer, crowd: TestUser[], size: Size, passwordHash: string): Promise<Cast> {
  const member = (): Promise<TestUser> => server.member(newId().slice(0, 12));
  const [host, friend, programmer, offender] = [await member(), await member(), await member(), await member()];

  await server.database.prisma.user.update({ where: { id: offender.id }, data: { passwordHash } });
  await storeRandomSeries(server, [host, offender, programmer], size.ownRounds, 'points');

  return {
    host,
    friend,
    guest: await server.guest(newId().slice(0, 12)),
    programmer,
    offender,
    club: await fillClub(server, host, crowd, size),
  };
}

/** Reviews take seconds, so the regular has played one round many times, and its review is copied. */
async function fillMistakes({ services, database }: TestServer, regular: TestUser, size: Size): Promise<MoveId> {
  const rounds = Array<Round>(size.ownRounds).fill(randomRound('points', 4, 1));
  const [first, ...others] = (await storeSeries(database, { userIds: [regular.id], rounds })).roundIds;

  ok(await services.reviews.ofRound(regular.caller, first, () => undefined));
  await database.pool.query(
    `INSERT INTO "Review" ("roundId", version, digest, review, accuracies)
    SELECT unnest($2::text[]), version, digest, review, accuracies FROM "Review" WHERE "roundId" = $1`,
    [first, others],
  );

  const { next } = await services.mistakes.progress(regular.caller);
  if (next === null) throw new Error('The review of random play found no mistake.');

  return next;
}

async function fillKept({ services }: TestServer, { caller }: TestUser, roundId: string, size: Size): Promise<void> {
  const { preset, rules } = defaultSettings();

  for (let count = 0; count < size.kept; count++) {
    ok(await services.ruleSets.save(caller, { name: `Rules ${count}`, preset, rules }));
    ok(await services.notes.change(caller, roundId, { name: 'write', move: count, text: 'Why?', isShared: false }));
  }
}

/** One player really plays the first board. The crowd's results point at rounds of the archive. */
async function fillDaily(server: TestServer, crowd: TestUser[]): Promise<string> {
  const [player, ...others] = crowd;
  const [roundId] = await playBoards(await sitDown(server, player), 1);

  await server.database.pool.query(
    `WITH tried AS (
      SELECT ($1::text[])[row_number() OVER ()] AS "userId", *
      FROM (SELECT id, "seriesId" FROM "Round" WHERE number = 5 LIMIT cardinality($1::text[])) rounds
    ), attempts AS (
      INSERT INTO "Attempt" ("userId", day, "seriesId", "tableId", ranked)
      SELECT tried."userId", day, tried."seriesId", tried."seriesId", true FROM tried, "Attempt"
    )
    INSERT INTO "BoardResult" ("seriesId", "boardId", "roundId", points)
    SELECT tried."seriesId", "boardId", id, floor(random() * 4) FROM tried, "BoardResult"`,
    [others.map(({ id }) => id)],
  );

  return roundId;
}

async function fill(server: TestServer, size: Size, passes: number): Promise<{ scene: Scene; casts: Cast[] }> {
  const regular = await server.member('Annika');
  const crowd: TestUser[] = [];
  while (crowd.length < size.crowd) crowd.push(await server.member(newId().slice(0, 12)));

  const dailyRoundId = await fillDaily(server, crowd);
  const mistake = await fillMistakes(server, regular, size);
  const chatTableId = await fillReports(server, crowd, size.reportedPlayers);
  await fillKept(server, regular, mistake.roundId, size);
  await server.database.prisma.user.update({ where: { id: regular.id }, data: { moderator: true } });

  const passwordHash = await hashPassword(PASSWORD);
  const casts: Cast[] = [];
  while (casts.length < passes) casts.push(await fillCast(server, crowd, size, passwordHash));

  await server.database.pool.query('ANALYZE');

  return { scene: { regular, dailyPlayer: crowd[0], mistake, dailyRoundId, chatTableId }, casts };
}

export async function fillActionSite(storage: Storage, size: Size, passes: number): ReturnType<typeof fill> {
  const database = await openStorage(storage);
  await fillArchive(database, size.storedRounds);
  await fillHistories(database);
  await database.close();

  const server = await startServer(storage);

  return fill(server, size, passes).finally(server.stop);
}
