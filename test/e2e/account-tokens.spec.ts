import { expect, test } from './support/fixtures';
import { PASSWORD, signInAs } from './support/people';
import { button } from './support/table';

test('a member makes a token by keyboard, and it works until it is revoked', async ({ site, visitor }) => {
  const page = await visitor();
  await signInAs(page, site, 'Tokiko', 'register');
  await page.goto(`${site.url}/account`, { waitUntil: 'networkidle' });
  await button(page, 'New token').click();

  await page.keyboard.type('Scoreboard');
  await page.keyboard.press('Tab');
  await page.keyboard.type(PASSWORD);
  await page.keyboard.press('Enter');

  const token = await page.getByRole('dialog').locator('code').textContent();
  const openTable = async () => {
    const headers = { authorization: `Bearer ${token}` };

    return (await fetch(`${site.url}/api/tables`, { method: 'POST', headers, body: '{}' })).status;
  };
  expect(await openTable()).toBe(200);

  await button(page, 'Close').click();
  await button(page, 'Revoke Scoreboard').click();
  await expect(page.getByText('Scoreboard')).toBeHidden();
  expect(await openTable()).toBe(401);
});
