// Runs the server's tests and a player's story on a real Postgres, in place of the embedded one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './postgres';

const SUITES = ['vitest run test/server', 'playwright test test/e2e/story.spec.ts --pass-with-no-tests'];

const postgres = await startPostgres(['fsync=off']);

try {
  const env = { ...process.env, TEST_DATABASE_URL: postgres.url };
  const [code] = await once(spawn(SUITES.join(' && '), { env, shell: true, stdio: 'inherit' }), 'exit');

  process.exitCode = code ?? 1;
} finally {
  await postgres.remove();
}
