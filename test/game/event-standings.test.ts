import { describe, expect, test } from 'vitest';
import { DEFAULT_FORMAT, type EventFormat } from '@/game/event/format';
import { interventionFor, nextStep, type Progress, resumed } from '@/game/event/progress';
import { type PlayedTable, standingsOf } from '@/game/event/standings';

const POINTS = [2, 1, -1, -2];

/** A letter is a person and a digit a bot. `seats` is the lineup, and each of `finishes` a round's finishing order. */
function table(stage: number, number: number, seats: string, ...finishes: string[]): PlayedTable {
  const rounds = finishes.map((finish) => ({
    id: finish,
    order: [...finish].map((id) => seats.indexOf(id)),
    points: [...seats].map((id) => POINTS[finish.indexOf(id)]),
  }));

  return { stage, number, rounds, lineup: [...seats].map((id) => (/\d/.test(id) ? null : id)), done: true };
}

function rank(joined: string, tables: PlayedTable[], format: Partial<EventFormat> = {}, absent = '') {
  const contestants = [...joined].map((id) => ({ id, absent: absent.includes(id) }));

  return standingsOf(contestants, tables, { ...DEFAULT_FORMAT, ...format });
}

function order(...args: Parameters<typeof rank>): string {
  return rank(...args)
    .map(({ id }) => id)
    .join('');
}

describe('standings', () => {
  test('points add up over stages, and bots take no place', () => {
    expect(rank('ab', [table(1, 1, 'a1b2', '1ab2', 'b1a2'), table(2, 1, '12ba', 'b12a')])).toMatchObject([
      { id: 'b', place: 1, points: 3, score: 3, rounds: 3, presidencies: 2 },
      { id: 'a', place: 2, points: -2, score: -2, rounds: 3, presidencies: 0 },
    ]);
  });

  test('a tie goes to more rounds won', () => {
    expect(order('ab', [table(1, 1, 'ab12', 'ba12', '12ab')])).toBe('ba');
  });

  test('then to stronger opponents', () => {
    expect(order('acbd', [table(1, 1, 'ac12', 'a12c'), table(1, 2, 'bd12', 'bd12')])).toBe('badc');
  });

  test('then to the better last round, and at last to whoever joined first', () => {
    expect(order('ab', [table(1, 1, 'a123', 'a123', '123a'), table(1, 2, 'b123', '123b', 'b123')])).toBe('ba');
    expect(order('ba', [table(1, 1, 'a123', 'a123'), table(1, 2, 'b123', 'b123')])).toBe('ba');
  });

  test('neither someone who never came nor a latecomer who has yet to play takes a place', () => {
    const places = rank('abc', [table(1, 1, 'ab12', 'ab12')], {}, 'a').map(({ id, place }) => [id, place]);

    expect(Object.fromEntries(places)).toEqual({ a: null, b: 1, c: null });
  });

  test('the final table takes the first places, by its own result', () => {
    const first = [table(1, 1, 'abe1', 'abe1', 'abe1'), table(1, 2, 'cd12', 'cd12', 'cd12')];
    const last = [table(2, 1, 'abcd', 'dcba'), table(2, 2, 'e123', 'e123', 'e123', 'e123', 'e123')];

    expect(order('abcde', [...first, ...last], { stages: 2, finalTable: true })).toBe('dcbae');
  });
});

describe('duplicate', () => {
  const format = { duplicate: true, roundsPerStage: 2 };

  test('a player is ranked against those who held the same cards, bots too', () => {
    const tables = [table(1, 1, 'ab12', 'a1b2'), table(1, 2, 'cd12', 'c12d'), table(1, 3, '3412', '3124')];

    expect(rank('abcd', tables, format).map(({ id, points, score }) => [id, points, score])).toEqual([
      ['b', -1, 1],
      ['a', 2, 0],
      ['c', 2, 0],
      ['d', -2, -0.5],
    ]);
  });

  test('a board counts once every table has played it', () => {
    const tables = [table(1, 1, 'a123', '1a23', 'a123'), { ...table(1, 2, 'b123', '12b3'), done: false }];

    expect(rank('ab', tables, format)).toMatchObject([
      { id: 'a', points: 3, score: 2 },
      { id: 'b', points: -1, score: -2 },
    ]);
  });

  test('with one table there is nobody to compare with, so points decide', () => {
    expect(order('ab', [table(1, 1, 'ab12', 'ba12')], format)).toBe('ba');
  });
});

describe('progress', () => {
  const HOUR = 3_600_000;
  const open: Progress = {
    ...{ status: 'open', format: DEFAULT_FORMAT, createdAt: 0, startsAt: 1000, stagesBegun: 0, stagesEnded: 0 },
    ...{ dueAt: null, pausedAt: null, endsEarly: false },
  };
  const inBreak: Progress = { ...open, status: 'playing', stagesBegun: 1, stagesEnded: 1, dueAt: 5000 };
  const stepWith = (progress: Progress, players: number, now: number) =>
    nextStep(progress, { players, tablesPlaying: 0 }, now);

  test('an event starts at its time once it has two players, and is called off an hour later without', () => {
    expect(stepWith(open, 2, 999)).toBeNull();
    expect(stepWith(open, 2, 1000)).toBe('begin-stage');
    expect(stepWith(open, 1, HOUR)).toBeNull();
    expect(stepWith(open, 1, 2 * HOUR)).toBe('end-early');
  });

  test('no stage begins once the event is an hour behind, as after an outage', () => {
    const inStage = { ...inBreak, stagesBegun: 2 };
    const playing = { players: 4, tablesPlaying: 1 };

    for (const progress of [open, inBreak]) {
      expect(stepWith(progress, 4, HOUR)).toBe('begin-stage');
      expect(stepWith(progress, 4, 2 * HOUR)).toBe('end-early');
    }

    expect(nextStep(inStage, playing, HOUR)).toBeNull();
    expect(nextStep(inStage, playing, 2 * HOUR)).toBe('end-early');
    expect(nextStep({ ...inStage, dueAt: null }, playing, 9 * HOUR)).toBeNull();
    expect(nextStep({ ...inStage, pausedAt: 2000 }, playing, 2 * HOUR)).toBeNull();
    expect(nextStep({ ...inStage, pausedAt: 2000 }, playing, 5 * HOUR)).toBe('end-early');
  });

  test('a pause stops the time, and cannot last for ever', () => {
    const paused = { ...inBreak, pausedAt: 2000 };

    expect(stepWith(paused, 4, HOUR)).toBeNull();
    expect(resumed(paused, HOUR)).toEqual({ pausedAt: null, dueAt: HOUR + 3000 });
    expect(stepWith(paused, 4, 4 * HOUR)).toBe('resume');
    expect(interventionFor({ ...paused, stagesBegun: 2 }, HOUR)).toBe('paused');
  });

  test('it ends when everyone has left', () => {
    expect(stepWith(inBreak, 0, 5000)).toBe('end');
  });
});
