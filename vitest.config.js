import { defineConfig } from 'vitest/config';

/** These play many whole rounds, wait out real limits or start other programs. `npm run test:slow` runs them. */
const SLOW = [
  'test/game/{bots,puzzle-collection,review}.test.ts',
  'test/server/{daily,daily-secrecy,duel,embedded,guards,hint,layers,memory,patches,play,secrecy,thinking}.test.ts',
  'test/server/{event-evening,event-secrecy,history,open-hands,pictures,together-secrecy}.test.ts',
];

export function suite(options) {
  return {
    resolve: { alias: { '@': import.meta.dirname } },
    test: {
      setupFiles: ['test/support/seed.ts'],
      // Vitest would leave one of two cores idle.
      maxWorkers: '100%',
      // Optimising Postgres's WebAssembly costs more than a short test wins back.
      execArgv: ['--liftoff-only'],
      testTimeout: 120_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 20_000, interval: 20 } },
      ...options,
    },
  };
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      suite({ name: 'quick', include: ['test/{game,server,app}/**/*.test.ts'], exclude: SLOW }),
      suite({ name: 'slow', include: SLOW }),
    ],
  },
});
