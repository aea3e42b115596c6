import { execFileSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';

const GREET = 'node --import tsx test/support/greet.ts';

test('a terminal gets a banner and readable lines', () => {
  const onTerminal = execFileSync('script', ['--quiet', '--return', '--command', GREET, '/dev/null'], {
    encoding: 'utf8',
  });
  const output = stripVTControlCharacters(onTerminal);

  expect(output).toMatch(/Play here +http:\/\/127\.0\.0\.1:3000/);
  expect(output).toMatch(/WARN: Something happened/);
  expect(output).not.toContain('hunter2');
});

test('anything else gets lines of JSON', () => {
  const output = execFileSync('sh', ['-c', GREET], { encoding: 'utf8' });

  expect(
    output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { level: 'info', url: 'http://127.0.0.1:3000' },
    { level: 'warn', err: { message: 'Oops' }, msg: 'Something happened' },
  ]);
  expect(output).not.toContain('hunter2');
});
