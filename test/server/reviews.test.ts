import { expect, onTestFinished, test, vi } from 'vitest';
import { reviewRound } from '@/game/bots/review';
import { REVIEW_VERSION } from '@/game/bots/review-types';
import { prospectsByStep } from '@/game/bots/review/prospects';
import { addDays } from '@/game/daily/days';
import type { ReadRecord } from '@/game/record/read';
import type { StandIn } from '@/game/record/record';
import { replay } from '@/game/record/replay';
import { newId } from '@/server/ids';
import { createLimits } from '@/server/limits';
import { createLog } from '@/server/log';
import { MOST_PROSPECTS_AN_ADDRESS, ReviewService } from '@/server/services/reviews/reviews';
import { addToHistories } from '@/server/store/history/round-players';
import type { OnProgress } from '@/server/thinking/pool';
import { recordJson } from '../support/bots';
import { NOBODY, today } from '../support/daily';
import { ok, type TestUser } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = sharedServer();
const quiet = () => {};

/** Seat 0 can win by leading the 2 first. */
function recordOf(low: string, actions = [`0 play ${low}`, '1 play KD', '2 play AH']) {
  return recordJson({
    rules: { preset: 'points', firstLead: 'dealer', twos: 'high' },
    hands: [`${low} 2S`, 'KD', 'AH'],
    actions,
  });
}

/** A service with nothing in memory, as on another server or after a restart. It counts its reviews. */
function freshService() {
  const review = vi.fn(async (record: ReadRecord, onProgress: OnProgress) => reviewRound(record, onProgress));
  const prospects = vi.fn(async (record: ReadRecord) => prospectsByStep(ok(replay(record))));
  const thinkers = { review, prospects, isQuiet: () => true };
  const reviews = new ReviewService(server.database, thinkers, createLimits(), createLog('silent'));
  onTestFinished(() => reviews.close());

  return { reviews, ...thinkers };
}

interface Extras {
  isPublic?: boolean;
  standIns?: StandIn[];
  boardId?: string;
}

let stored = 0;

/** Stores a round, in a series of its own, with this user in seat 0. */
async function store(user: TestUser, record: object, { isPublic = true, standIns, boardId }: Extras = {}) {
  const { id: tableId } = await server.gather([user]);
  const [id, seriesId] = [newId(), newId()];
  const places = [{ player: user.id, title: 'scum', points: -1 }];
  const round = { id, number: 1, isPublic, boardId, places, endedAt: new Date(++stored * 1000) };

  await server.database.prisma.series.create({
    data: {
      ...{ id: seriesId, tableId, isPublic, rated: false, settings: {}, standings: [], roundsPlayed: 1 },
      players: { create: { userId: user.id, isPublic } },
      rounds: {
        create: {
          ...round,
          playerIds: [user.id, 'bot-1', 'bot-2'],
          record: JSON.parse(JSON.stringify({ ...record, standIns })),
        },
      },
    },
  });
  await addToHistories(server.database.prisma, id);

  return id;
}

test('a round is reviewed once, in the real worker, and then stored for everyone, by its id or its record', async () => {
  const ann = await server.guest('Ann');
  const id = await store(ann, recordOf('4C'));
  const onProgress = vi.fn();
  expect(await server.services.reviews.stored(id, null)).toEqual({ review: null });

  const [review, shared] = await Promise.all(
    [ann.caller, NOBODY].map((caller) => server.services.reviews.ofRound(caller, id, onProgress)),
  );
  expect(ok(review).decisions[0]).toMatchObject({ mark: 'blunder', why: { reason: { kind: 'runsOut' } } });
  expect(shared).toEqual(review);
  expect(onProgress).toHaveBeenCalledTimes(2 * 4);

  const other = freshService();
  const renamed = JSON.stringify({ ...recordOf('4C'), players: ['X', 'Y', 'Z'], hands: ['2S 4C', 'KD', 'AH'] });

  expect(await other.reviews.stored(id, null)).toEqual({ review });
  expect(await other.reviews.ofRound(NOBODY, id, quiet)).toEqual(review);
  expect(await other.reviews.ofRecord(NOBODY, renamed, quiet)).toEqual(review);
  expect(await other.reviews.prospects(id, null)).toEqual(ok(review).prospects);
  expect(other.review).not.toHaveBeenCalled();
  expect(other.prospects).not.toHaveBeenCalled();
});

test('an imported round is not stored, and a review of another version is made again', async () => {
  const { reviews, review } = freshService();
  const { prisma } = server.database;
  const before = await prisma.review.count();
  ok(await reviews.ofRecord(NOBODY, JSON.stringify(recordOf('5D')), quiet));
  expect(await prisma.review.count()).toBe(before);

  const roundId = await store(await server.guest('Bob'), recordOf('5C'));
  await prisma.review.create({
    data: { roundId, version: REVIEW_VERSION - 1, digest: '', review: {}, accuracies: [] },
  });
  expect(await reviews.stored(roundId, null)).toEqual({ review: null });

  const made = await reviews.ofRound(NOBODY, roundId, quiet);
  expect(await reviews.stored(roundId, null)).toEqual({ review: made });
  expect(review).toHaveBeenCalledTimes(2);
});

test('prospects need no review, and are worked out once', async () => {
  const { reviews, prospects } = freshService();
  const id = await store(await server.guest('Cat'), recordOf('6C'));
  const [first, second] = await Promise.all([1, 2].map(() => reviews.prospects(id, null)));

  expect(second).toEqual(first);
  expect(prospects).toHaveBeenCalledOnce();
  expect(ok(await reviews.ofRound(NOBODY, id, quiet)).prospects).toEqual(first);
});

test('one address cannot fill the queue for prospects', async () => {
  const { reviews } = freshService();
  const id = await store(await server.guest('Cy'), recordOf('6D'));
  const ask = (address: string) => reviews.prospectsFor({ address, viewer: null }, id);
  const answers = await Promise.all([...Array<string>(MOST_PROSPECTS_AN_ADDRESS + 1).fill('flood'), 'other'].map(ask));

  expect(answers.flatMap((answer, index) => (answer === null ? index : []))).toEqual([MOST_PROSPECTS_AN_ADDRESS]);
  expect(await ask('flood')).not.toBeNull();
});

test('a player’s rounds catch up in the background, and give their accuracy and their own mistakes', async () => {
  const { reviews } = freshService();
  const dan = await server.member('Dan');
  const sound = ['0 play 2S', '1 pass', '2 pass', '0 play 8C', '1 play KD'];
  const blundered = await store(dan, recordOf('7C'));
  const byLink = await store(dan, recordOf('8C', sound), { isPublic: false });
  await store(dan, recordOf('9C'), { standIns: [{ action: 0, by: 'clock' }] });

  expect(await reviews.catchUp(NOBODY)).toBe(0);
  expect(await reviews.catchUp(dan.caller)).toBe(3);
  await expect.poll(() => reviews.catchUp(dan.caller)).toBe(0);

  expect(await reviews.accuracyOf(dan.id, dan.caller.viewer)).toMatchObject([
    { roundId: blundered, accuracy: 0 },
    { roundId: byLink, accuracy: 100 },
  ]);
  expect(await reviews.accuracyOf(dan.id, null)).toMatchObject([{ roundId: blundered }]);
  expect(await reviews.mistakesOf(dan.id)).toMatchObject([
    { roundId: blundered, record: { hands: ['7C 2S', 'KD', 'AH'] }, decision: { action: 0, bestAction: '0 play 2S' } },
  ]);
  expect(await reviews.mistakesOf(dan.id, blundered)).toMatchObject([{ roundId: blundered }]);
  expect(await reviews.mistakesOf(dan.id, byLink)).toEqual([]);
});

test('no way to a review passes a board that is still closed, or an id that is none', async () => {
  const { reviews } = freshService();
  const [eve, fay] = [await server.member('Eve'), await server.member('Fay')];
  const board = await server.database.prisma.board.create({
    data: { id: newId(), day: addDays(today(), 2), number: 1, preset: 'points', deal: {}, botSeed: 0 },
  });
  const id = await store(eve, recordOf('TC'), { boardId: board.id });
  ok(await reviews.ofRound(eve.caller, id, quiet));
  expect(await reviews.accuracyOf(eve.id, eve.caller.viewer)).toHaveLength(1);

  for (const [caller, roundId] of [
    [fay.caller, id],
    [NOBODY, id],
    [eve.caller, '\0'],
  ] as const) {
    expect(await reviews.stored(roundId, caller.viewer)).toMatchObject({ refused: 'no-such-round' });
    expect(await reviews.ofRound(caller, roundId, quiet)).toMatchObject({ refused: 'no-such-round' });
    expect(await reviews.prospects(roundId, caller.viewer)).toBeNull();
  }
  expect(await reviews.accuracyOf(eve.id, fay.caller.viewer)).toEqual([]);
});
