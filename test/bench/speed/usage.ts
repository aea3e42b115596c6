import { readdirSync, readFileSync } from 'node:fs';

const TICK_MS = 10;

/** The CPU time of a process and of its children that have ended, in user and kernel mode, from Linux's /proc. */
export function cpuMs(pid: number): number {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');

    return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * TICK_MS, 0);
  } catch (error) {
    // A child that has just ended is counted in its parent.
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code!)) return 0;
    throw error;
  }
}

export function residentMegabytes(pid: number): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** The median of the second half, since the first warms up. */
export function onceWarm(values: number[]): number {
  return percentile(values.slice(values.length / 2), 0.5);
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

/** To the nanosecond. A worker that ends meanwhile takes its time with it, so each thread is counted by itself. */
export function cpuStopwatch(pid: number): () => number {
  const nanosecondsOf = (thread: string) => parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'));
  const read = () => new Map(readdirSync(`/proc/${pid}/task`).map((thread) => [thread, nanosecondsOf(thread)]));
  const before = read();

  return () => [...read()].reduce((sum, [thread, now]) => sum + now - (before.get(thread) ?? 0), 0) / 1e6;
}
