import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../support/process';

test('starting installs and builds once, and builds again when the source changes', () => {
  const checkout = mkdtempSync(join(tmpdir(), 'president-checkout-'));
  onTestFinished(() => rmSync(checkout, { recursive: true }));

  function write(path: string, text: string) {
    mkdirSync(dirname(join(checkout, path)), { recursive: true });
    writeFileSync(join(checkout, path), text, { mode: 0o755 });
  }

  // Each tool only notes that it ran.
  const tool = (name: string) => `#!/usr/bin/env node\nrequire('fs').appendFileSync('ran', '${name} ');`;
  write('bin/npm', tool('install'));
  write('scripts/generate.js', tool('generate'));
  write('scripts/bundle.js', tool('bundle'));
  write('node_modules/next/dist/bin/next', tool('next'));
  for (const path of ['dist/president.js', '.next/BUILD_ID', 'server/store/generated/client.ts']) write(path, '');

  function start(): string {
    const env = { ...process.env, PATH: join(checkout, 'bin') + delimiter + process.env.PATH };
    write('ran', '');
    execFileSync(process.execPath, [join(ROOT, 'scripts', 'ensure.js'), 'build'], {
      cwd: checkout,
      env,
      stdio: 'ignore',
    });

    return readFileSync(join(checkout, 'ran'), 'utf8').trim();
  }

  expect(start()).toBe('install generate bundle next');
  expect(start()).toBe('');

  write('app/page.tsx', 'changed');
  expect(start()).toBe('bundle next');
});
