import { createRequire } from 'node:module';
import { Piscina } from 'piscina';

const FROM_SOURCE = import.meta.url.endsWith('.ts');

/** The build puts `worker.js` beside the server's bundle. */
export const WORKER_FILE = new URL(FROM_SOURCE ? 'worker.ts' : 'worker.js', import.meta.url).href;

export interface WorkerSettings {
  file: string;
  threads: number;
  /** How far below the tables' own thread the workers run. */
  niceness: number;
  idleMs: number;
}

/** A pool whose workers start with their first task, and end when idle. */
export function createWorkers({ file, threads, niceness, idleMs }: WorkerSettings): Piscina {
  return new Piscina({
    filename: file,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: idleMs,
    // Only Linux gives a thread a priority of its own. Elsewhere this would slow the whole server.
    niceIncrement: process.platform === 'linux' ? niceness : 0,
    execArgv: FROM_SOURCE ? ['--require', createRequire(import.meta.url).resolve('tsx/cjs')] : [],
    recordTiming: false,
  });
}
