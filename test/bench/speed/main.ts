import { writeFile } from 'node:fs/promises';
import { arch, availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { startPostgres } from '../../support/postgres';
import { measureActions } from './actions';
import { measureBackup } from './backup';
import { measureCalls } from './calls';
import { measureReaders } from './calls-readers';
import { measureCapacity, measureEmbedded, measureOtherLoads } from './capacity';
import { measureCommands } from './commands';
import { measureCost } from './cost';
import { measureDisk } from './disk';
import { measureFanOut } from './fan-out';
import { measureMemory } from './memory';
import { measurePages } from './pages';
import { measureSeating } from './seating';
import { measureBystander, measureLobby, measureRestart } from './servers';
import { measureWrites } from './writes';

const PARTS = {
  cost: measureCost,
  'fan-out': measureFanOut,
  capacity: measureCapacity,
  embedded: measureEmbedded,
  'other-loads': measureOtherLoads,
  restart: measureRestart,
  lobby: measureLobby,
  bystander: measureBystander,
  pages: measurePages,
  calls: measureCalls,
  writes: measureWrites,
  actions: measureActions,
  readers: measureReaders,
  commands: measureCommands,
  seating: measureSeating,
  disk: measureDisk,
  backup: measureBackup,
  memory: measureMemory,
};

const TARGETS: Record<string, ['at least' | 'at most', number]> = {
  logBytes: ['at most', 600],
  cheaperFresh: ['at least', 7],
  cheaperLate: ['at least', 12],
  growth: ['at most', 1.1],
  fanOut: ['at most', 1.2],
  capacity: ['at least', 4],
  connectMs: ['at most', 2],
  backInPlaySeconds: ['at most', 15],
  lobbyChangeBytes: ['at most', 2000],
  bystander: ['at most', 0.05],
  pageGrowth: ['at most', 1.5],
  muchReadPage: ['at most', 4],
  dearestPage: ['at most', 10],
  pageBytes: ['at most', 150_000],
  longSeries: ['at most', 1.2],
  besideReadersMs: ['at most', 100],
  seatingMs: ['at most', 2000],
  roundBytes: ['at most', 4000],
  backupWaitMs: ['at most', 1000],
  embeddedMegabytes: ['at most', 350],
  onPostgresMegabytes: ['at most', 180],
};

const { only, json } = new Command('npm run bench --')
  .description(
    'Measures the server against stock boardgame.io and a bare relay. It needs Linux and Postgres’s programs.',
  )
  .addOption(
    new Option('--only <parts...>', 'the parts to run').choices(Object.keys(PARTS)).default(Object.keys(PARTS), 'all'),
  )
  .option('--json <file>', 'also write the figures to this file')
  .parse()
  .opts<{ only: (keyof typeof PARTS)[]; json?: string }>();

const figures: Record<string, unknown> = {
  machine: `${availableParallelism()} ${arch()} cores, Node ${process.version}`,
};
const postgres = await startPostgres();

try {
  for (const part of only) {
    const began = Date.now();
    const measured = await PARTS[part](postgres);

    console.log(`${part}, in ${Math.round((Date.now() - began) / 1000)} s:`);
    console.dir(measured, { depth: 2, breakLength: 120 });
    Object.assign(figures, measured);
    if (json !== undefined) await writeFile(json, `${JSON.stringify(figures, null, 2)}\n`);
  }
} finally {
  await postgres.remove();
}

for (const [key, [bound, target]] of Object.entries(TARGETS)) {
  const figure = figures[key];
  if (typeof figure !== 'number') continue;

  const isMet = bound === 'at least' ? figure >= target : figure <= target;
  console.log(`${key.padEnd(18)} ${String(figure).padStart(5)}  ${isMet ? 'meets' : 'MISSES'} ${bound} ${target}`);
}
