import { getHeapCodeStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import PQueue from 'p-queue';
import { io } from 'socket.io-client';
import { expect, test } from 'vitest';
import { houseMove } from '@/game/table/moves';
import { TABLE_NAMESPACE } from '@/game/table/protocol';
import { ok, type TestUser } from '../support/server';
import { sharedServer } from '../support/shared-server';
import { started } from '../support/tables';

const TABLES = Number(process.env.TABLES ?? 400);
const WARM_UP = 200;

/** A table's state alone is about 6 kB. */
const MOST_GROWTH_KB = 1500;

const server = sharedServer({ second: 100, env: { TRUST_PROXY: '1', PACE: '1' } });

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** Someone sits at a table of bots and then leaves. Every second table is closed, and the others pause. */
async function comeAndGo(user: TestUser, index: number) {
  const { hall } = server.live;
  const id = ok(await hall.create(started([user.id], 3, { clock: 60 })));
  const extraHeaders = { cookie: user.cookie, 'x-forwarded-for': `203.0.113.${index % 50}` };
  const socket = io(server.url + TABLE_NAMESPACE, { transports: ['websocket'], forceNew: true, extraHeaders });

  ok(await socket.emitWithAck('sync', id));
  ok(await socket.emitWithAck('request', id, { name: 'sitOut', sittingOut: true }));
  if (index % 2 === 0) ok(await hall.submit(id, houseMove('close', { abandoned: false })));
  socket.close();
}

async function heapAfter(tables: number, user: TestUser): Promise<number> {
  const { hall, tables: namespace } = server.live;
  const inPlay = () => server.database.prisma.table.count({ where: { status: 'playing' } });

  await new PQueue({ concurrency: 8 }).addAll(
    Array.from({ length: tables }, (_, index) => () => comeAndGo(user, index)),
  );
  await expect.poll(inPlay, { timeout: 60_000, interval: 500 }).toBe(0);
  await expect
    .poll(() => {
      hall.forgetIdle(Infinity);

      return [hall.size, namespace.sockets.size, namespace.adapter.rooms.size];
    })
    .toEqual([0, 0, 0]);

  collectGarbage();

  // V8 goes on compiling hot code for thousands of tables, and keeps it in the same heap.
  const { code_and_metadata_size: compiled, bytecode_and_metadata_size: bytecode } = getHeapCodeStatistics();

  return (process.memoryUsage().heapUsed - compiled - bytecode) / 1024;
}

test(
  `memory returns to its baseline after ${TABLES} tables`,
  { timeout: 300_000 + TABLES * 200 },
  async ({ annotate }) => {
    const user = await server.guest('Ann');
    const baseline = await heapAfter(WARM_UP, user);
    const growth = (await heapAfter(TABLES, user)) - baseline;

    await annotate(`The heap, less code, went from ${Math.round(baseline)} kB to ${Math.round(baseline + growth)} kB.`);
    expect(growth).toBeLessThan(MOST_GROWTH_KB);
  },
);
