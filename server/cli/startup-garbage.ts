import { Session } from 'node:inspector/promises';
import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

const WATCH_MS = 3000;
const MOST_BUSY_SHARE = 0.25;

/**
 * Starting leaves some 30 MB of garbage and a young generation at its largest, which V8 would keep for two minutes.
 * A server that players are rushing back to needs that room, and is left alone.
 */
export async function dropStartupGarbageIfIdle(): Promise<void> {
  const before = performance.eventLoopUtilization();

  await sleep(WATCH_MS, undefined, { ref: false });
  if (performance.eventLoopUtilization(before).utilization > MOST_BUSY_SHARE) return;

  const session = new Session();

  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}
