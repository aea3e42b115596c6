import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '@/server/ids';
import type { Postgres } from '../../support/postgres';
import { QUICK_PACE } from './cost';
import { eventIn, Line } from './line';
import { fromNewAddress, startBaseline, startOurs } from './sites';
import { tableInPlay } from './tables';
import { cpuMs, rounded } from './usage';

const SPECTATORS = 1000;
const PLAYERS = 6;
const WARM_UP_ROUNDS = 1;
const ROUNDS = 3;
const ROOM = newId();

async function gather(url: string, tableId: string, count: number): Promise<Line[]> {
  const lines: Line[] = [];

  while (lines.length < count) {
    const batch = Array.from(
      { length: Math.min(50, count - lines.length) },
      () => new Line(url, [tableId], fromNewAddress()),
    );
    await Promise.all(batch.map((line) => line.synced));
    lines.push(...batch);
  }

  return lines;
}

async function untilAllHave(lines: Line[], stateId: number) {
  const deadline = Date.now() + 30_000;

  while (!lines.every((line) => line.stateId >= stateId)) {
    if (Date.now() > deadline) throw new Error(`A spectator was never sent state ${stateId}.`);
    await sleep(1);
  }
}

async function cpuOf(pid: number, work: () => Promise<void>): Promise<number> {
  const before = cpuMs(pid);
  await work();

  return cpuMs(pid) - before;
}

/** After each of our rounds, the relay is given the very patches that our spectators were sent, for as many sockets. */
export async function measureFanOut(postgres: Postgres) {
  const ours = await startOurs(postgres.url, [tableInPlay(1)], QUICK_PACE);
  const relay = await startBaseline('relay');
  const total = { ours: 0, relay: 0, moves: 0 };

  try {
    const listeners = await gather(relay.url, ROOM, SPECTATORS + PLAYERS);
    const table = await ours.openTable();
    const spectators = await gather(ours.process.url, table.id, SPECTATORS);

    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      const patches = [];
      spectators[0].onState = () => patches.push(eventIn(spectators[0].packet));

      const ourMs = await cpuOf(ours.process.pid, async () => {
        for (let made = ''; made !== 'deal'; await untilAllHave(spectators, table.stateId)) made = await table.move();
      });
      const relayMs = await cpuOf(relay.pid, async () => {
        for (const [, , lastStateId, stateId, ...rest] of patches) {
          listeners[0].emit('patch', ROOM, lastStateId, stateId, ...rest);
          await untilAllHave(listeners, stateId);
        }
      });

      if (round < 0) continue;
      total.ours += ourMs;
      total.relay += relayMs;
      total.moves += patches.length;
    }
  } finally {
    await Promise.all([ours.stop(), relay.stop()]);
  }

  return {
    fanOut: rounded(total.ours / total.relay),
    cpuPerWatchedMove: { oursMs: rounded(total.ours / total.moves), relayMs: rounded(total.relay / total.moves) },
  };
}
