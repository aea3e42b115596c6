import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { BUILT, president } from '../support/process';
import { signInOverHttp } from '../support/sign-in';
import { expect, PHONE } from './support/fixtures';
import { test } from './support/own-site';
import { expectAccessible, PASSWORD, seatedGuest, signInAs, socketAt } from './support/people';
import { button, openPage, openTable } from './support/table';

async function confirm(page: Page, name: string) {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a member changes their password, downloads their data, and deletes their account', async ({ site, visitor }) => {
  const page = await visitor(PHONE);
  const cookie = await signInAs(page, site, 'Ophelia', 'register');
  const elsewhere = await signInOverHttp(site.url, 'password', { name: 'Ophelia', password: PASSWORD });
  const tableId = await openTable(site, cookie);
  const otherDevice = await socketAt(site, tableId, elsewhere);

  async function changePassword(current: string) {
    await page.getByLabel('Current password').fill(current);
    await page.getByLabel('New password', { exact: true }).fill('another password');
    await page.getByLabel('New password again').fill('another password');
    await button(page, 'Change password').click();
  }

  await page.goto(`${site.url}/account`);
  await changePassword('a wrong guess');
  await expect(page.getByText('That is not your current password.')).toBeVisible();
  await expect(page.getByLabel('New password again')).toHaveValue('another password');
  await expectAccessible(page);

  const dropped = new Promise((resolve) => otherDevice.socket.once('disconnect', resolve));
  await changePassword(PASSWORD);
  await expect(page.getByText('Your new password is saved')).toBeVisible();
  await dropped;
  otherDevice.close();

  const download = page.waitForEvent('download');
  await button(page, 'Download my data').click();
  expect(JSON.parse(await readFile(await (await download).path(), 'utf8')).account.name).toBe('Ophelia');
  expect((await fetch(`${site.url}/account/data`, { headers: { cookie: elsewhere } })).status).toBe(401);

  await button(page, 'Delete my account').click();
  await page.getByLabel('Your password').fill('another password');
  await expectAccessible(page);
  await button(page, 'Delete for good').click();
  await expect(page.getByText('Your account is deleted')).toBeVisible();
  await expect(page.getByText('This device was signed out')).toBeHidden();

  expect((await fetch(`${site.url}/players/Ophelia`)).status).toBe(404);
  await page.goto(`${site.url}/account`);
  await expect(page).toHaveURL(/sign-in/);
  await expect(page.getByRole('button', { name: /Continue with/ })).toHaveCount(0);
});

test('a banned member is led from the sign-in page to download their data and delete their account', async ({
  ownSite: site,
  visitor,
}) => {
  const [moderator, page] = [await visitor(), await visitor(PHONE)];
  await signInAs(page, site, 'Outlaw', 'register');
  await signInAs(moderator, site, 'Sheriff', 'register');
  await president(['moderator', 'Sheriff'], { env: site.env, command: BUILT });
  await moderator.goto(`${site.url}/players/Outlaw`);
  await button(moderator, 'Ban').click();
  await confirm(moderator, 'Ban');

  async function fillIn(password: string) {
    await page.getByLabel('Name').fill('Outlaw');
    await page.getByLabel('Password', { exact: true }).fill(password);
  }

  await page.goto(`${site.url}/account`);
  await expect(page.getByText('A moderator has banned you.')).toBeVisible();
  await fillIn(PASSWORD);
  await button(page, 'Sign in').click();
  await page.getByRole('link', { name: 'Download or delete its data' }).click();
  await expect(page.getByRole('heading', { name: 'A banned account' })).toBeVisible();

  await fillIn('a wrong guess');
  await button(page, 'Download my data').click();
  await expect(page.getByText('That name and password do not match.')).toBeVisible();
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await fillIn(PASSWORD);
  await button(page, 'Download my data').click();
  expect(JSON.parse(await readFile(await (await download).path(), 'utf8')).account.name).toBe('Outlaw');

  await button(page, 'Delete my account').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('Your account is deleted.')).toBeVisible();
  expect((await fetch(`${site.url}/players/Outlaw`)).status).toBe(404);
});

test('a moderator bans a member from their page and a guest from a table, and closes the table', async ({
  ownSite: site,
  visitor,
}) => {
  const page = await visitor();
  await signInAs(page, site, 'Beadle', 'register');
  expect((await page.goto(`${site.url}/moderation`))!.status()).toBe(404);
  await president(['moderator', 'Beadle'], { env: site.env, command: BUILT });

  const credentials = { name: 'Rascal', password: PASSWORD };
  await signInOverHttp(site.url, 'register', credentials);
  await page.goto(`${site.url}/players/Rascal`);
  await button(page, 'Ban').click();
  await confirm(page, 'Ban');
  await expect(button(page, 'Lift the ban')).toBeVisible();
  await expect(signInOverHttp(site.url, 'password', credentials)).rejects.toThrow('banned');

  const tableId = await openTable(site, await signInOverHttp(site.url, 'guest', { name: 'Hostess' }));
  const guest = await seatedGuest(site, tableId, 'Loudmouth');
  await page.goto(`${site.url}/table/${tableId}`);
  await openPage(page, 'Table');

  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Moderate this table' }).click();
  const api = await opened;
  const row = (region: string, name: string) =>
    api.getByRole('region', { name: region }).getByRole('listitem').filter({ hasText: name });

  await row('Find', 'Loudmouth').getByRole('button', { name: 'Ban' }).click();
  await confirm(api, 'Ban');
  await expect(row('Find', 'Loudmouth')).toContainText('Banned');
  await expect(page.getByRole('list', { name: 'Seats' }).first()).not.toContainText('Loudmouth');
  await expectAccessible(api);
  guest.close();

  await api.getByRole('link', { name: 'Banned players' }).click();
  await expect(row('Banned players', 'Loudmouth')).toBeVisible();
  await row('Banned players', 'Rascal').getByRole('button', { name: 'Lift the ban' }).click();
  await confirm(api, 'Lift the ban');
  await signInOverHttp(site.url, 'password', credentials);

  await api.goBack();
  await row('Find', 'Hostess’s table').getByRole('button', { name: 'Close table' }).click();
  await confirm(api, 'Close table');
  await expect(page.getByText('This table has closed')).toBeVisible();
});
