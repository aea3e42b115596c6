import { BUILT, freePort, president } from '../support/process';
import { signInOverHttp } from '../support/sign-in';
import { expect, openSite, PHONE } from './support/fixtures';
import { startIdentityProvider } from './support/identity-provider';
import { test } from './support/own-site';
import { alert, expectFitForAll, link, region } from './support/pages';
import { PASSWORD, signInAs } from './support/people';
import { button, hand, handNames, myTurn } from './support/table';

test('a member who forgot their password gets in with a recovery code, and keeps the hand they held as a guest', async ({
  site,
  visitor,
}) => {
  const [laptop, phone] = [await visitor(), await visitor(PHONE)];
  await signInAs(laptop, site, 'Forgetful', 'register');
  await laptop.goto(`${site.url}/account`);
  await button(laptop, 'Make a recovery code').click();
  await laptop.getByLabel('Your password').fill(PASSWORD);
  await button(laptop, 'Show the code').click();
  const code = await laptop.getByRole('dialog').locator('code').innerText();

  await phone.goto(site.url);
  await button(phone, 'Play bots').click();
  await expect(myTurn(phone)).toBeVisible();
  const [table, cards] = [phone.url(), await handNames(phone)];

  await phone.goto(`${site.url}/sign-in?next=${new URL(table).pathname}`);
  await link(phone, 'Forgot your password?').click();
  await phone.getByLabel('Recovery code').fill(code);
  await phone.getByLabel('Name', { exact: true }).fill('forgetful');
  await phone.getByLabel('New password').fill('a new password');
  await expectFitForAll(phone);
  await button(phone, 'Set the password and sign in').click();

  await expect(phone).toHaveURL(table);
  await expect(hand(phone).first()).toBeVisible();
  expect(await handNames(phone)).toEqual(cards);

  await laptop.goto(site.url);
  await expect(laptop.getByText('This device was signed out')).toBeVisible();
  await button(laptop, 'Got it').click();
  await expect(laptop.getByText('This device was signed out')).toBeHidden();
});

test('a guest changes a name that a member took, is reported, is banned, and cannot start again', async ({
  ownSite: site,
  visitor,
}) => {
  const [guest, moderator] = [await visitor(PHONE), await visitor()];
  await signInAs(guest, site, 'Robin');
  await signInOverHttp(site.url, 'register', { name: 'Robin', password: PASSWORD });
  await guest.goto(site.url);
  await link(guest, 'Change name').click();
  await guest.getByLabel('New name').fill('Rude Robin');
  await button(guest, 'Change name').click();
  await expect(guest.getByText('A member has registered the name')).toBeHidden();

  await guest.goto(`${site.url}/register`);
  await guest.getByLabel('Password').fill(PASSWORD);
  await button(guest, 'Register').click();
  await expect(guest).toHaveURL(`${site.url}/`);

  await moderator.goto(`${site.url}/players/Rude Robin`);
  await button(moderator, 'Report').click();
  await moderator.getByLabel('What is wrong?').fill('That name');
  await button(moderator, 'Send the report').click();
  await expect(moderator.getByText('The moderators have your report.')).toBeVisible();

  await signInAs(moderator, site, 'Reeve', 'register');
  await president(['moderator', 'Reeve'], { env: site.env, command: BUILT });
  await moderator.goto(`${site.url}/moderation`);
  await expect(region(moderator, 'Reports')).toContainText('That name');
  await expectFitForAll(moderator);
  await button(moderator, 'Ban').click();
  await moderator.getByRole('dialog').getByRole('button', { name: 'Ban', exact: true }).click();
  await expect(moderator.getByText('No report is waiting.')).toBeVisible();

  await moderator.goto(`${site.url}/moderation?list=handled&skip=5`);
  await expect(region(moderator, 'Dealt with lately')).toContainText('That name');
  await link(moderator, 'Reports').click();
  await expect(moderator.getByText('No report is waiting.')).toBeVisible();

  await guest.context().clearCookies({ name: /session-token/ });
  await guest.reload();
  await button(guest, 'Play now').click();
  await expect(alert(guest)).toContainText('A player who used this browser has been banned');
});

test('blocked cookies, and a sign-out while offline, each say what is wrong', async ({ site, visitor }) => {
  const blocked = await visitor(PHONE);
  await blocked.goto(site.url);
  await blocked.route('**/api/auth/callback/*', async (route) => {
    await blocked.context().clearCookies();
    await route.fulfill({
      response: await route.fetch({ headers: { 'content-type': 'application/x-www-form-urlencoded' } }),
    });
  });
  await button(blocked, 'Play bots').click();
  await expect(alert(blocked)).toContainText('blocking cookies');

  const page = await visitor();
  await signInAs(page, site, 'Commuter', 'register');
  await page.goto(`${site.url}/account`);
  await expect(button(page, 'Change password')).toBeEnabled();
  await button(page, 'Commuter').click();
  await page.context().setOffline(true);
  await button(page, 'Sign out').click();
  await expect(page.getByRole('dialog')).toContainText('The server cannot be reached, so you are still signed in.');
});

test('an OpenID Connect provider may sign with ES256, and take 4 seconds', async ({ visitor }) => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const quirks = { algorithm: 'ES256', delayMs: 4000 } as const;
  const provider = await startIdentityProvider(`${url}/api/auth/callback/oidc`, { one: { name: 'Elle' } }, quirks);
  const site = await openSite({ ...provider.settings, PORT: String(port) });

  try {
    const page = await visitor();
    await page.goto(`${url}/sign-in?next=/account`);
    await button(page, 'Continue with single sign-on').click();
    await page.getByLabel('Login').fill('one');
    await button(page, 'Allow').click();
    await expect(page.getByText('You are signed in as Elle.')).toBeVisible();
  } finally {
    await site.close();
    provider.stop();
  }
});
