// Trains Expert's judgement on two threads, and writes it to game/bots/learned. The same options always give the same file.
// `npm run train:judgement` bundles it first, since tsx makes it three times as slow.
import { once } from 'node:events';
import { writeFileSync, writeSync } from 'node:fs';
import { inspect } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { Command } from 'commander';
import { judgement } from '@/game/bots/judgement/judge';
import { WEIGHT_STEP } from '@/game/bots/policy/network';
import { seededRandom } from '@/game/random';
import { readSeed, wholeNumber } from '@/server/cli/number-arguments';
import { DeepLearner, firstWeights } from './bots-training/deep-learner';
import { GradientPool, THREADS } from './bots-training/gradient-pool';
import { Judging } from './bots-training/judging';

/** For each thread. */
const ROUNDS_A_STEP = 16;
const FIRST_RATE = 0.001;
const STEPS_A_REPORT = 1000;

interface Training {
  rounds: number;
  seed: number;
  out: string;
  memory: SharedArrayBuffer;
}

function train({ rounds, seed, memory }: Training, thread: number): Float32Array {
  const weights = firstWeights(judgement, seededRandom(seed));
  const learner = new DeepLearner(judgement, weights);
  const judging = new Judging(learner, seededRandom(seed + 1 + thread));
  const pool = new GradientPool(memory, judgement.size, thread);
  const steps = Math.ceil(rounds / ROUNDS_A_STEP / THREADS);

  for (let step = 1; step <= steps; step++) {
    for (let round = 0; round < ROUNDS_A_STEP; round++) judging.playRound();

    pool.addOtherTo(learner.gradient);
    learner.step(FIRST_RATE * (1 - step / steps));
    if (isMainThread && step % STEPS_A_REPORT === 0) {
      console.log(`Step ${step} of ${steps}, after ${Math.round(process.uptime())} seconds.`);
    }
  }

  return weights;
}

/** The main thread is too busy to hear of a worker's error. */
function trainInWorker(training: Training): void {
  try {
    parentPort?.postMessage('ready');
    train(training, 1);
  } catch (error) {
    writeSync(2, `${inspect(error)}\n`);
    process.kill(process.pid);
  }
}

async function start(): Promise<void> {
  const options = new Command('train:judgement')
    .description("Trains Expert's judgement from nothing, on top of its policy.")
    .option('--rounds <number>', 'rounds of play', wholeNumber(100, 100_000_000), 1_000_000)
    .option('--seed <number>', 'fixes every deal and every draw', readSeed, 1)
    .option('--out <file>', 'where the weights go', 'game/bots/learned/judgement.json')
    .parse()
    .opts<Omit<Training, 'memory'>>();
  const training: Training = { ...options, memory: GradientPool.memoryFor(judgement.size) };

  await once(new Worker(process.argv[1], { workerData: training }), 'message');

  const stored = Array.from(train(training, 0), (weight) => Math.round(weight / WEIGHT_STEP));
  writeFileSync(training.out, JSON.stringify(stored.join()));
}

if (isMainThread) void start();
else trainInWorker(workerData as Training);
