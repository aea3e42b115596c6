import { expect, PHONE } from './support/fixtures';
import { expectAccessible, signInAs } from './support/people';
import { NAMES, test } from './support/room';
import { addBots, button, createTable, hand, joinAs, myTurn, openPage, playRound, seat, start } from './support/table';

const THREE = NAMES.slice(0, 3);

test('one person sets up bots, asks for a hint and plays a round', async ({ site, visitor }) => {
  const page = await visitor();
  await createTable(page, site, 'Ana', { length: { kind: 'open' } });
  await expect(button(page, 'Start')).toBeDisabled();
  await addBots(page, 3);
  await page
    .getByRole('combobox', { name: /level$/ })
    .first()
    .selectOption('easy');
  await expect(seat(page, 'Easy bot')).toBeVisible();
  await page
    .getByRole('button', { name: /^Remove Bot/ })
    .last()
    .click();
  await expect(seat(page, 'Normal bot')).toHaveCount(1);
  await expectAccessible(page);

  await start(page);
  await button(page, 'Hint').click();
  await expect(page.locator('[data-note=suggested]').first().or(button(page, 'Hint: pass'))).toBeVisible();
  await openPage(page, 'Table');
  await expectAccessible(page);

  await page.getByRole('switch', { name: 'Call the last round' }).click();
  await expect(page.getByText('Last round', { exact: true })).toBeVisible();
  await playRound([page]);
  await expect(page.getByText('Final standings')).toBeVisible();
});

test('results wait while the deal is held up, and new rules start with the next deal', async ({ gather, visitor }) => {
  const party = await gather(THREE);
  const page = await party.open(await visitor(PHONE), party.guests[0]);
  await party.start();
  await expect(button(page, 'Hint')).toBeHidden();

  await openPage(page, 'Table');
  await button(page, 'Change rules and settings').tap();
  await page.getByRole('radio', { name: /^Classic/ }).check();
  await expectAccessible(page);
  await button(page, 'Save').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
  await openPage(page, 'Table');
  await button(page, 'Rules at this table').tap();
  await expect(page.getByRole('dialog')).toContainText(
    'These rules hold for this round. The next deal goes by:Classic',
  );
  await expectAccessible(page);
  await button(page, 'Close').tap();

  await openPage(page, 'Table');
  await page.getByRole('switch', { name: 'Sit out from the next deal' }).tap();
  await button(page, 'Close').tap();
  await party.playRounds(1);
  const results = page.getByRole('region', { name: /(is|are) President/ });
  await expect(results.getByRole('listitem').first()).toContainText(party.byRank[0].name);
  await expect(results).toContainText('The next deal needs 3 players');
  const replay = `/replay/${party.host.view.dealt!.id}`;
  await expect(results.getByRole('link', { name: 'Replay' })).toHaveAttribute('href', replay);
  await expectAccessible(page);

  await button(page, 'Deal me in').tap();
  await expect(page.getByText('Round 2 of 5')).toBeVisible();
  expect(party.host.view.dealt!.round.position.rules).toEqual(party.host.view.settings.rules);
  await openPage(page, 'Standings');
  await expect(page.getByRole('link', { name: 'Round 1' })).toHaveAttribute('href', replay);
  await expect(page.getByRole('list', { name: 'Standings' })).not.toContainText('points');
  await expect(page.getByRole('dialog')).toContainText(/last round/i);
});

test('a sheet on a phone says when the turn comes', async ({ gather, visitor }) => {
  const party = await gather(THREE);
  await party.start();
  const [leader, next] = party.inTurnOrder;
  const page = await party.open(await visitor(PHONE), next);
  await openPage(page, 'Chat');
  await expect(button(page, 'Your turn')).toBeHidden();

  await leader.client.move('play', { decision: leader.client.decision!.key, cards: ['3C'] });
  await button(page, 'Your turn').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(myTurn(page)).toBeVisible();
});

test('the host closes the table to spectators, opens it again, and removes a player', async ({ site, visitor }) => {
  const host = await visitor();
  const { link } = await createTable(host, site, 'Ana');
  const guest = await visitor(PHONE);
  await guest.goto(link);
  await button(guest, 'Just watch').tap();

  await openPage(host, 'Table');
  await host.getByRole('switch', { name: 'Open to spectators' }).click();
  await expect(guest.getByRole('heading', { name: 'This table is private' })).toBeVisible();
  await expectAccessible(guest);
  await host.getByRole('switch', { name: 'Open to spectators' }).click();
  await expect(seat(guest, 'Ana')).toBeVisible();

  await host.getByRole('switch', { name: 'Open to spectators' }).click();
  await expect(guest.getByRole('heading', { name: 'This table is private' })).toBeVisible();
  await joinAs(guest, link, 'Ben');
  await openPage(host, 'Seats');
  // The second of two taps must not land on the button that confirms.
  await button(host, 'Remove Ben').dblclick();
  await button(host, 'Remove Ben').click();
  await button(host, 'Remove').click();
  await expect(guest.getByText('The host has removed you from this table.')).toBeVisible();
  await expect(seat(host, 'Ben')).toBeHidden();

  expect((await guest.goto(link.slice(0, -2)))!.status()).toBe(404);
  await expect(guest.getByRole('heading', { name: 'There is no table here' })).toBeVisible();
});

test('someone waiting at a public table can play bots instead', async ({ gather, visitor }) => {
  const party = await gather(['Ana', 'Ben'], { visibility: 'public', clock: 60 });
  const page = await party.open(await visitor(PHONE), party.guests[1]);
  await expect(page.getByText('Waiting for 1 more player.')).toBeVisible();

  await button(page, 'Play bots instead').tap();
  await expect(hand(page)).toHaveCount(13);
  await party.host.until((view) => view.chairs[1] === null);
  await party.host.request({ name: 'leave' });
});

test('a rated series has no host tools, warns a leaver, and ends on rating changes', async ({ gather, visitor }) => {
  const party = await gather(['Rhea', 'Rolf', 'Ruth'], {
    rated: true,
    clock: 60,
    length: { kind: 'rounds', rounds: 1 },
  });
  await party.start();
  const page = await party.open(await visitor(), party.guests[0]);

  await openPage(page, 'Table');
  await button(page, 'Leave the table').click();
  await expect(page.getByRole('dialog')).toContainText('Leaving counts as last place');
  await button(page, 'Stay').click();
  await expect(page.getByRole('switch')).toHaveCount(0);

  await party.playRounds(1);
  const { ratings } = await (await fetch(`${party.site.url}/api/series/${party.host.view.series!.id}`)).json();
  expect(ratings).toHaveLength(3);
  for (const { after } of ratings) {
    await expect(page.getByRole('region', { name: 'Standings, round by round' })).toContainText(
      String(Math.round(after)),
    );
  }
});

test('a spectator takes the seat of the bot that they choose', async ({ site, gather, visitor }) => {
  const party = await gather(['Ana']);
  for (let bot = 0; bot < 3; bot++) await party.host.request({ name: 'addBot', level: 'easy' });
  await party.start();
  const bot = party.host.view.chairs[2]!.name;

  const page = await visitor(PHONE);
  await signInAs(page, site, 'Ben');
  await page.goto(party.link);
  await openPage(page, 'Seats');
  await button(page, `Take seat of ${bot}`).tap();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText(`You take ${bot}’s seat from the next deal.`)).toBeVisible();
  await expect.poll(() => party.host.view.claims).toMatchObject([{ chair: 2, person: { name: 'Ben' } }]);
});
