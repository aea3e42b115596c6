import { choicesOf, OPTION_NAMES } from '@/game/rules/catalogue';
import { PRESET_NAMES, PRESETS } from '@/game/rules/presets';
import { expect, PHONE, test } from './support/fixtures';
import { expectFitForAll, link } from './support/pages';

test('the rules page teaches with pictures, covers every preset and option, and leads to a table', async ({
  visitor,
  site,
}) => {
  const page = await visitor(PHONE);
  await page.goto(site.url);
  await link(page, 'Rules').click();

  const picture = page.getByRole('figure').filter({ hasText: 'One card never beats a pair' });
  await expect(picture.getByRole('img', { name: 'Ace of spades' })).toBeVisible();
  await expect(picture.getByRole('img', { name: 'Not allowed' })).toBeVisible();

  const text = await page.getByRole('main').innerText();
  const sentences = OPTION_NAMES.flatMap(choicesOf).map(({ sentence }) => sentence);
  const blurbs = PRESET_NAMES.map((name) => PRESETS[name].blurb);
  expect([...sentences, ...blurbs].filter((sentence) => !text.includes(sentence))).toEqual([]);

  await page.getByRole('heading', { name: 'Daifugō' }).click();
  await expectFitForAll(page);
  await link(page, 'Play Daifugō').click();
  await expect(page.getByRole('radio', { name: 'Daifugō' })).toBeChecked();
});
