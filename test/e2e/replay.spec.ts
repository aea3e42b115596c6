import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, PHONE, type Site, test } from './support/fixtures';
import { expectAccessible } from './support/people';

const RECORD = JSON.parse(readFileSync('test/records/social-class.json', 'utf8'));

/** South can win by leading the 2 first, and leads the 4 instead. */
const BLUNDER = {
  format: 'president-round/1',
  rules: { preset: 'points', firstLead: 'dealer', twos: 'high' },
  players: ['South', 'West', 'North'],
  hands: ['4C 2S', 'KD', 'AH'],
  actions: ['0 play 4C', '1 play KD', '2 play AH'],
};

const scrubber = (page: Page) => page.getByRole('slider', { name: 'Move' });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const handOf = (page: Page, name: string) => page.getByLabel(new RegExp(`^${name}(’s hand| holds)`));

async function paste(page: Page, site: Site, text: string) {
  await page.goto(`${site.url}/import`, { waitUntil: 'networkidle' });
  await page.getByLabel('Or paste a record').fill(text);
  await button(page, 'Replay it').click();
}

test('a replay steps, plays, scrubs and jumps by trick, by keyboard too, and its link holds the move', async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  await paste(page, site, JSON.stringify(RECORD));

  await button(page, 'Next move').click();
  await expect(scrubber(page)).toHaveValue('1');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(page.getByRole('group', { name: 'Moves' }).locator('section:has([aria-current=step])')).toContainText(
    'Trick 1',
  );

  const secondTrick = Number(await scrubber(page).inputValue());
  await button(page, 'Previous move').click();
  await expect(scrubber(page)).toHaveValue(String(secondTrick - 1));
  await button(page, 'Previous trick').click();
  await expect(scrubber(page)).toHaveValue('2');

  await page.keyboard.press('End');
  await expect(scrubber(page)).toHaveValue(String(RECORD.actions.length));
  await scrubber(page).fill('20');
  await expect(page).toHaveURL(/\?move=20#/);

  await page.reload();
  await expect(scrubber(page)).toHaveValue('20');
  await button(page, 'Play the replay').click();
  await expect.poll(async () => Number(await scrubber(page).inputValue())).toBeGreaterThan(21);
  await button(page, 'Pause').click();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download the record' }).click(),
  ]);
  expect(RECORD).toMatchObject(JSON.parse(readFileSync(await download.path(), 'utf8')));
});

test('a replay shows all hands, or only what one seat saw', async ({ site, visitor }) => {
  const page = await visitor();
  await paste(page, site, JSON.stringify(RECORD));
  await expect(handOf(page, '\\w+')).toHaveCount(RECORD.players.length);

  const citizen = RECORD.players[RECORD.previous[2]];
  await page.getByLabel('Hands on show').selectOption({ label: `As ${citizen} saw it` });

  await expect(handOf(page, '\\w+')).toHaveCount(1);
  await expect(handOf(page, citizen)).toBeVisible();
  await expect(page.getByRole('group', { name: 'Moves' }).getByRole('img', { name: /face down/ })).toHaveCount(4);
});

test('a review finds the blunder, and from there the round can be won', async ({ site, visitor }) => {
  const page = await visitor(PHONE);
  await paste(page, site, JSON.stringify(BLUNDER));
  await button(page, 'Next move').click();

  await button(page, 'Review this round').click();
  await expect(page.getByRole('row', { name: /South/ })).toContainText('Blunder ×1', { timeout: 120_000 });
  await button(page, 'Next mistake').click();

  const verdict = page.getByRole('status', { name: 'Verdict' });
  await expect(verdict).toContainText('Blunder');
  await expect(verdict.getByRole('img', { name: 'Two of spades' })).toBeVisible();
  await expect(page.getByRole('img', { name: /Prospects through the round. At move 0/ })).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);

  await button(page, 'Play from here').click();
  await button(page, 'Take the seat').click();

  for (const card of ['Two of spades', 'Four of clubs']) {
    await expect(page).toHaveTitle(/Your turn/);
    await page.getByRole('group', { name: 'Your hand' }).getByRole('button', { name: card }).click();
    await button(page, 'Play').click();
    await expect(page).not.toHaveTitle(/Your turn/);
  }

  await expect(page.getByRole('heading', { name: 'You finished as President' })).toBeVisible();
  await expect(page.getByText('In the real round, this seat was Scum.')).toBeVisible();
});

test('a file is imported, and a bad or oversized record names its fault and stays in the form', async ({
  site,
  visitor,
}) => {
  const page = await visitor(PHONE);
  const illegal = JSON.stringify({ ...BLUNDER, actions: ['0 play 2S', '1 play KD'] });
  const choose = (text: string) =>
    page
      .getByLabel('Choose a record file')
      .setInputFiles({ name: 'round.json', mimeType: 'application/json', buffer: Buffer.from(text) });

  await paste(page, site, illegal);
  await expect(page.getByText('actions[1] is illegal: A king cannot beat a 2.')).toBeVisible();
  await expect(page.getByLabel('Or paste a record')).toHaveValue(illegal);
  await expectAccessible(page);

  await choose('x'.repeat(5_000_000));
  await expect(page.getByText(/round.json cannot be replayed.*longer than 100,000 characters/)).toBeVisible();

  await choose(`\ufeff${JSON.stringify({ ...BLUNDER, players: ['<b>South</b>', 'West', 'North'] })}\r\n`);
  await expect(page.getByRole('list', { name: 'Finishing order' })).toContainText('<b>South</b>');
});
