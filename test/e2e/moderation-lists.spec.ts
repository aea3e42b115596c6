import { BUILT, president } from '../support/process';
import { signInOverHttp } from '../support/sign-in';
import { expect, PHONE } from './support/fixtures';
import { test } from './support/own-site';
import { link, region } from './support/pages';
import { signInAs } from './support/people';
import { button, openTable } from './support/table';

test('a moderator pages through a search, keeps the page over a restart, and sees only public tables', async ({
  ownSite: site,
  visitor,
}) => {
  const [page, other] = [await visitor(PHONE), await visitor()];
  const rows = (list: string) => region(page, list).getByRole('listitem');
  await signInAs(page, site, 'Reeve', 'register');
  await president(['moderator', 'Reeve'], { env: site.env, command: BUILT });

  const guests: string[] = [];
  for (const letter of 'ABCDEFGHJKMN') guests.push(await signInOverHttp(site.url, 'guest', { name: `Pest ${letter}` }));
  await openTable(site, guests[0], { visibility: 'public', clock: 30 });
  await openTable(site, guests[1]);

  await page.goto(`${site.url}/moderation`);
  await link(page, 'Public tables').click();
  await expect(rows('Public tables')).toHaveText([/Pest A/]);

  await page.getByLabel('A name, or a table’s link').fill('pest');
  await button(page, 'Find').click();
  await expect(rows('Find')).toHaveCount(10);
  await link(page, 'Show 2 more').click();
  await expect(rows('Find')).toHaveText([/Pest B/, /Pest A/]);

  await signInAs(other, site, 'Nosy', 'register');
  expect((await other.goto(page.url()))!.status()).toBe(404);

  await site.restart();
  await page.reload();
  await expect(rows('Find')).toHaveText([/Pest B/, /Pest A/]);
  await link(page, 'Back to the first').click();
  await expect(rows('Find')).toHaveCount(10);
});
