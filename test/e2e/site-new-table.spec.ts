import type { Page } from '@playwright/test';
import { holdsUnder, QUESTIONS } from '@/game/rules/by-example';
import { OPTION_NAMES } from '@/game/rules/catalogue';
import { PRESETS } from '@/game/rules/presets';
import { defaultSettings } from '@/game/table/settings';
import { signInOverHttp } from '../support/sign-in';
import { expect, PHONE, type Site, test } from './support/fixtures';
import { alert, expectFitForAll, region } from './support/pages';
import { PASSWORD, signInAs, socketAt, tableIdOf } from './support/people';
import { button } from './support/table';

const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
const toggle = (page: Page, name: string) => page.getByRole('switch', { name }).click();
const chosenRules = (page: Page) => page.getByRole('group', { name: 'Chosen rules' });

/** Presses the button, and gives the table as the server has it. */
async function create(page: Page, site: Site) {
  await button(page, 'Create table').click();
  await expect(page).toHaveURL(/\/table\//);

  const cookies = await page.context().cookies(page.url());
  const client = await socketAt(site, tableIdOf(page), cookies.map(({ name, value }) => `${name}=${value}`).join('; '));
  client.close();

  return client.view;
}

test('a visitor sets every setting, gives a name, and hosts that very table', async ({ visitor, site }) => {
  await signInOverHttp(site.url, 'register', { name: 'Spoken For', password: PASSWORD });
  const page = await visitor(PHONE);

  await page.goto(`${site.wifiUrl}/new`);
  await expect(button(page, 'Create table')).toBeInViewport();
  await expect(page.getByRole('switch', { name: 'Rated' })).toBeDisabled();
  await expect(page.getByRole('radio', { name: 'Off' })).toBeHidden();
  await expectFitForAll(page);

  for (const name of ['Classic', 'By link only', '5', 'Off', 'Target score', 'All options']) await choose(page, name);
  await expect(region(page, 'Rules').getByRole('combobox')).toHaveCount(OPTION_NAMES.length);
  await page.getByLabel('Jokers', { exact: true }).selectOption('One joker');
  await page.getByLabel('Points to win').selectOption('First to 7');
  await page.getByLabel('Names of the titles').selectOption('King to Peasant');
  for (const name of ['Decree', 'Formal address', 'Card tracker', 'Spectators']) await toggle(page, name);

  await expect(region(page, 'How you will play')).toContainText('The Peasant’s two best cards go to the King');
  await expect(chosenRules(page)).toContainText(/Classic.*One joker/);
  await expectFitForAll(page);

  await page.getByLabel('Your name').fill('Spoken For');
  await button(page, 'Create table').click();
  await expect(alert(page)).toContainText('is a member’s name');

  await page.getByLabel('Your name').fill('Hana');
  const { settings, chairs } = await create(page, site);

  expect(chairs[0]).toMatchObject({ name: 'Hana' });
  expect(settings).toEqual({
    visibility: 'link',
    rated: false,
    preset: 'classic',
    rules: { ...PRESETS.classic.rules, jokers: 1 },
    seats: 5,
    length: { kind: 'target', points: 7 },
    scoring: 'points',
    titleSet: 'king',
    clock: 0,
    decree: true,
    formalAddress: true,
    tracker: false,
    spectators: false,
  });
});

test('questions with pictures end in a rule set, which is saved and shared', async ({ visitor, site }) => {
  const rules = { ...PRESETS.college.rules, jokers: 2 } as const;
  const [page, friend] = [await visitor(PHONE), await visitor()];
  await signInAs(page, site, 'Rule Keeper', 'register');

  await page.goto(`${site.wifiUrl}/new`);
  await choose(page, 'By example');
  await expect(page.getByRole('img', { name: 'Nine of hearts' })).toBeVisible();
  await expectFitForAll(page);
  await button(page, 'Not sure').click();
  await button(page, 'Back').click();

  for (const { text, answers } of QUESTIONS) {
    await expect(page.getByRole('heading', { name: text })).toBeFocused();
    await button(page, answers.find((answer) => holdsUnder(answer, rules))!.label).click();
  }
  await expect(page.getByRole('heading', { name: 'You play College' })).toBeVisible();
  await expectFitForAll(page);

  await button(page, 'Save rules').click();
  await button(page, 'Save').click();
  await expect(alert(page)).toHaveText('Give the rule set a name.');
  await page.getByLabel('Name of these rules').fill('Dorm <b>4</b>');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.reload();
  await page.getByRole('button', { name: /^Dorm <b>4<\/b>/ }).click();
  await expect(chosenRules(page)).toContainText(/College.*Two jokers/);
  await expectFitForAll(page);

  await button(page, 'Share rules').click();
  const shared = await page.getByLabel('Link to these rules').inputValue();
  expect(shared).toBe(`${site.wifiUrl}/new?preset=college&jokers=2`);
  await button(page, 'Close').click();

  await button(page, 'Delete Dorm <b>4</b>').click();
  await expect(page.getByRole('group', { name: 'My saved rules' })).toBeHidden();

  await friend.goto(shared);
  await expect(friend).toHaveTitle('Play by College rules · President');
  expect((await create(friend, site)).settings).toEqual({ ...defaultSettings('college'), rules });
});

test('a bad link names its fault', async ({ visitor, site }) => {
  const page = await visitor();
  await page.goto(`${site.url}/new?preset=college&jokers=9`);

  await expect(alert(page)).toContainText('jokers: "9" is not one of 0, 1, 2.');
  await expect(button(page, 'Create table')).toBeEnabled();
});

test('a rated table says what it needs, and cannot be created without it', async ({ visitor, site }) => {
  const page = await visitor();
  await signInAs(page, site, 'Contender', 'register');

  await page.goto(`${site.url}/new?preset=tycoon&runs=true`);
  await choose(page, 'By link only');
  await toggle(page, 'Rated');
  await expect(alert(page)).toContainText('A rated table needs an unchanged preset.');
  await expect(button(page, 'Create table')).toBeDisabled();

  await button(page, 'Undo the changes').click();
  await choose(page, 'Open');
  await expect(alert(page)).toContainText('A rated table needs a fixed number of rounds.');

  await choose(page, 'Rounds');
  expect((await create(page, site)).settings).toEqual({
    ...defaultSettings('tycoon'),
    visibility: 'link',
    rated: true,
  });
});
