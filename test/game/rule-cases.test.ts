import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check } from '@/game/record/check';
import { parseRecord } from '@/game/record/read';

const lines = readFileSync(new URL('rule-cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n');

test.each(lines.map((line) => [JSON.parse(line).name, line]))('%s', (_name, line) => {
  expect(check(parseRecord(line))).toMatchObject(JSON.parse(line).expect);
});
