import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DeepNetwork, FIRST_UNITS, LANES, SECOND_UNITS } from '@/game/bots/judgement/deep-network';
import { HAND, JUDGEMENT_LAYOUT, TABLE, TRICK } from '@/game/bots/judgement/feature-tables';
import { outcomeFeatures } from '@/game/bots/judgement/hand-left';
import { judgement, storedWeights } from '@/game/bots/judgement/judge';
import { judgedMove, judgedMoves } from '@/game/bots/judgement/judged-moves';
import { tableFeatures } from '@/game/bots/judgement/table';
import { type Board, copyBoard, isShedding } from '@/game/bots/model/board';
import { handFrom } from '@/game/bots/model/cards';
import { boardOf } from '@/game/bots/model/from-view';
import { copyHand, type Hand } from '@/game/bots/model/hand';
import { Features, Layout, WEIGHT_STEP } from '@/game/bots/policy/network';
import { expectedPoints } from '@/game/bots/policy/outlook';
import { rankedMoves, type ScoredMove } from '@/game/bots/policy/policy';
import { lookAhead, type Strategy } from '@/game/bots/search/playout';
import { marginOf, mean } from '@/game/bots/statistics';
import { seededRandom } from '@/game/random';
import { awaited, isOver } from '@/game/round/position';
import { viewOf } from '@/game/round/view';
import { DeepLearner, firstWeights } from '../bench/bots-training/deep-learner';
import { drawTable, SELF_PLAY } from '../bench/bots-training/tables';
import { CONTEST_RULES } from '../support/bots';
import { anyDeal, playAtRandom } from '../support/rounds';

/** The network's value by the book, one weight at a time. */
function plainValue(weightAt: (at: number) => number, secondStart: number, ...lists: Features[]) {
  const rows = [0, ...lists.flatMap(({ rows, length }) => [...rows.subarray(0, length)])];
  const first = Array.from({ length: FIRST_UNITS }, (_, unit) =>
    Math.max(
      0,
      rows.reduce((sum, row) => sum + weightAt(row * LANES + unit), 0),
    ),
  );
  const second = Array.from({ length: SECOND_UNITS }, (_, unit) =>
    Math.max(
      0,
      [...first, 1].reduce((sum, value, row) => sum + value * weightAt(secondStart + row * SECOND_UNITS + unit), 0),
    ),
  );

  return second.reduce(
    (sum, value, unit) => sum + value * weightAt(secondStart + (FIRST_UNITS + 1) * SECOND_UNITS + unit),
    0,
  );
}

/** Calls back at every turn to play or pass in some random rounds, under any options. */
function atAnyTurns(numRuns: number, check: (board: Board, hand: Hand) => void) {
  fc.assert(
    fc.property(anyDeal, ({ deal, seed }) => {
      for (const round of playAtRandom(deal, seededRandom(seed))) {
        if (isOver(round.position) || round.position.givers.length > 0) continue;

        const view = viewOf(round, awaited(round.position)[0]);
        const board = boardOf(view);
        if (!isShedding(board)) check(board, handFrom(view.hand, board.setup.order));
      }
    }),
    { numRuns },
  );
}

/** Judges those turns, and calls back with the value of each move that is weighed. */
function judgeAnyTurns(numRuns: number, check: (value: number) => void) {
  const spy = vi.spyOn(judgement, 'valueOf').mockImplementation((features) => {
    const value = DeepNetwork.prototype.valueOf.call(judgement, features);
    check(value);

    return value;
  });

  atAnyTurns(numRuns, judgedMoves);
  spy.mockRestore();
}

test('it ranks the policy’s own moves, mostly with the same first, and leaves the hand as it was', () => {
  const movesIn = (scored: ScoredMove[]) => scored.map(({ move }) => move);
  const agreements: number[] = [];

  atAnyTurns(20, (board, hand) => {
    const before = copyHand(hand);
    const ranked = movesIn(rankedMoves(board, hand));
    const judged = movesIn(judgedMoves(board, hand));

    expect(hand).toEqual(before);
    expect(judged.toSorted()).toEqual(ranked.toSorted());
    if (ranked.length > 1) agreements.push(Number(judged[0] === ranked[0]));
  });

  expect(mean(agreements)).toBeGreaterThan(0.6);
  expect(mean(agreements)).toBeLessThan(0.97);
});

test('under any options, every feature falls within its own table', () => {
  const tables = [TABLE, HAND, TRICK].flatMap((group) => Object.entries(group));
  const ends = tables.map((_, index) => tables[index + 1]?.[1].start ?? JUDGEMENT_LAYOUT.size);
  const spies = [vi.spyOn(tableFeatures, 'note'), vi.spyOn(outcomeFeatures, 'note')];
  const strays = new Set<string>();
  let checked = 0;

  judgeAnyTurns(40, () => {
    for (const [table, ...sides] of spies.flatMap((spy) => spy.mock.calls)) {
      const index = tables.findIndex(([, other]) => other === table);
      const lengths = [(ends[index] - table.start) / table.second / table.third, table.second, table.third];

      if (!sides.every((side = -1, at) => Number.isInteger(side) && side >= 0 && side < lengths[at])) {
        strays.add(`${tables[index][0]} ${sides}`);
      }
      checked++;
    }

    expect(outcomeFeatures.length).toBeLessThanOrEqual(outcomeFeatures.rows.length);
    for (const spy of spies) spy.mockClear();
  });

  for (const spy of spies) spy.mockRestore();
  expect([...strays]).toEqual([]);
  expect(checked).toBeGreaterThan(10_000);
});

test('the learned weights fit the network, and their packed sums equal plain ones in real positions', () => {
  const weights = storedWeights();
  expect(weights).toHaveLength(judgement.size);

  let checked = 0;

  judgeAnyTurns(8, (value) => {
    const expected = plainValue(
      (at) => weights[at] * WEIGHT_STEP,
      judgement.secondStart,
      tableFeatures,
      outcomeFeatures,
    );

    expect(value).toBeCloseTo(expected, 9);
    checked++;
  });

  expect(checked).toBeGreaterThan(200);
});

test('its learner teaches a network a value that no sum of two features gives', () => {
  const layout = new Layout();
  const [one, other] = [layout.table(2), layout.table(2)];
  const network = new DeepNetwork(layout);
  const learner = new DeepLearner(network, firstWeights(network, seededRandom(1)));
  const [shared, own] = [new Features(), new Features()];

  function errorAt(pair: number) {
    shared.length = own.length = 0;
    shared.note(one, pair >> 1);
    own.note(other, pair & 1);
    network.consider(shared);

    return ((pair >> 1) ^ (pair & 1)) - network.valueOf(own);
  }

  for (let step = 0; step < 400; step++) {
    for (const pair of [0, 1, 2, 3]) {
      learner.push(own, errorAt(pair));
      learner.pushShared(shared);
    }

    learner.step(0.01);
  }

  for (const pair of [0, 1, 2, 3]) expect(Math.abs(errorAt(pair))).toBeLessThan(0.1);
});

test('training on two threads gives the same weights for the same seed, and others for another', () => {
  const folder = mkdtempSync(join(tmpdir(), 'president-judgement-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const [first, again, other] = ['1', '1', '2'].map((seed, run) => {
    const out = join(folder, `${run}.json`);
    const command = ['run', 'train:judgement', '--', '--rounds', '100', '--seed', seed, '--out', out];
    execFileSync('npm', command);

    return JSON.parse(readFileSync(out, 'utf8'));
  });

  expect(first.split(',')).toHaveLength(judgement.size);
  expect([again === first, other === first]).toEqual([true, false]);
});

test('with no search, the judgement beats the policy that it starts from', () => {
  const random = seededRandom(1);

  const gains = Array.from({ length: 1000 }, () => {
    const { board: start, hands, strategy } = drawTable(SELF_PLAY, random, [CONTEST_RULES, 5]);

    return mean(
      hands.map((_, seat) => {
        const board = copyBoard(start);
        const judging: Strategy = (now, hand) =>
          now.turn === seat ? judgedMove(now, hand, 0, 0) : strategy(now, hand);
        lookAhead(board, hands.map(copyHand), judging, seat, Infinity);

        return expectedPoints(board, seat);
      }),
    );
  });

  expect(mean(gains)).toBeGreaterThan(marginOf(gains));
});
