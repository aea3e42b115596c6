import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { president } from '../support/process';

const CASES = 'test/game/rule-cases.jsonl';

const folder = mkdtempSync(join(tmpdir(), 'president-check-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('a .jsonl file gives one line of JSON for each record, and exits 1 if any is illegal', async () => {
  const lines = readFileSync(CASES, 'utf8').trim().split('\n');
  const file = join(folder, 'as saved on Windows.jsonl');
  writeFileSync(file, `\ufeff${lines.join('\r\n \r\n')}\r\nnot a record\r\n`);

  const { code, stdout } = await president(['check', file, '--json']);
  const printed = stdout.trim().split('\n');

  expect(printed.map((line) => JSON.parse(line))).toMatchObject([
    ...lines.map((line) => JSON.parse(line).expect),
    { ok: false },
  ]);
  expect(code).toBe(1);
});

test('a legal record is summed up for people, with no database', async () => {
  const { code, stdout } = await president(['check', 'test/records/points.json'], {
    env: { DATABASE_URL: 'nonsense' },
  });

  expect(stdout).toMatch(/^Legal and finished: \w+ \(President, \+2\), .* \(Scum, -2\)\.\n$/);
  expect(code).toBe(0);
});

test('a missing file is one clear line', async () => {
  expect(await president(['check', 'nowhere.json'])).toEqual({
    code: 1,
    stdout: '',
    stderr: 'Cannot read nowhere.json: there is no such file or folder.\n',
  });
});

test('a .jsonl file with no records does not pass', async () => {
  const file = join(folder, 'empty.jsonl');
  writeFileSync(file, '\n');

  expect(await president(['check', file])).toMatchObject({
    code: 1,
    stderr: `${file} holds no records.\n`,
  });
});
