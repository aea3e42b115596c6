import type { Page } from '@playwright/test';
import { inEachLanguage } from './support/fit';
import { expect, PHONE } from './support/fixtures';
import { expectAccessible } from './support/people';
import { test } from './support/stacked';
import { button } from './support/table';

const verdictOn = (page: Page) => page.getByRole('status', { name: 'Verdict' });
const scrubber = (page: Page) => page.getByRole('slider', { name: 'Move' });

test('a round is reviewed once for everyone, says why, shows the better line, and reaches the profile', async ({
  stacked,
  visitor,
}) => {
  // Bo, and then Ada, could each have won with the 2.
  const table = await stacked({ hands: ['5C 2H', '4C 2S', 'KD'], leader: 1, device: PHONE });
  const { page, clients } = table;
  const { origin } = new URL(page.url());
  const replay = `${origin}/replay/${clients[0].view.dealt!.id}`;
  await table.others('1 play 4C', '2 pass', '0 play 5C', '1 play 2S');
  const stops = clients.map((client) => client.playOn(({ series }) => series!.roundsPlayed === 0));
  await clients[0].until(({ series }) => series!.roundsPlayed === 1);
  for (const stop of stops) stop();

  await page.goto(replay, { waitUntil: 'networkidle' });
  await button(page, 'Review this round').click();
  await expect(page.getByRole('row', { name: /Ada/ })).toContainText('×1', { timeout: 120_000 });

  await button(page, 'Next mistake').click();
  await expect(scrubber(page)).toHaveValue('3');
  await expect(verdictOn(page)).toContainText('Nobody can beat a 2, and then playing a 5 goes out.');
  await expect(verdictOn(page)).toContainText(/Expected points: \S+ instead of \+2\.00/);
  await expectAccessible(page);

  await button(page, 'Show me').click();
  await expect(page.getByText('The better line: +2.00 points on average')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Pile' }).getByRole('img', { name: 'Two of hearts' })).toBeVisible();

  await button(page, 'Share').click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/[?&]move=3&/);
  await button(page, 'Close').click();
  await button(page, 'Real round').click();
  await expect(verdictOn(page)).toContainText('Nobody can beat a 2, and then playing a 5 goes out.');

  const friend = await visitor(PHONE);
  await friend.goto(replay);
  await friend.getByRole('group', { name: 'Moves' }).getByRole('button', { name: /^1 Bo/ }).click();
  await expect(verdictOn(friend)).toContainText('Nobody can beat a 2, and then playing a 4 goes out.');
  await expect(verdictOn(friend)).toBeInViewport({ ratio: 1 });
  await button(friend, 'Try again').click();
  await expect(friend.getByRole('group', { name: 'Your hand' }).getByRole('button')).toHaveCount(2);

  await inEachLanguage(page, origin, async (t, look) => {
    await page.goto(`${replay}?move=3`);
    await expect(button(page, t('verdicts.verdict.showMe'))).toBeVisible();
    await look('review');

    await page.goto(`${origin}/me`);
    await expect(page.getByRole('link', { name: t('verdicts.overTime.leastAccurate') })).toBeVisible();
    await look('accuracy');
  });
});
