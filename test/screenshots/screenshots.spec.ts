// Remakes the pictures in docs/images, and the one in an invitation's preview, from the real site.
import type { Page } from '@playwright/test';
import { legalPlays } from '@/game/round/legal-plays';
import type { TableView } from '@/game/table/view';
import { expect, PHONE } from '../e2e/support/fixtures';
import { test } from '../e2e/support/room';
import { button, myTurn } from '../e2e/support/table';

const FRIENDS = ['Mina', 'Theo', 'Priya', 'Jonas', 'Aiko'];

const save = (page: Page, name: string) => page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' });

/** Titles have been won, the hand is still large, and there is a set on the pile that it can beat. */
function isWorthAPicture({ dealt, decisions, chair }: TableView): boolean {
  const { position, seat, hand } = dealt!.round;
  const isMine = decisions.some((decision) => decision.kind === 'turn' && decision.chair === chair);
  const isSetOnPile = (position.trick.plays.at(-1)?.cards.length ?? 0) > 1;

  return dealt!.number > 1 && isMine && isSetOnPile && hand.length > 7 && legalPlays(position, seat!, hand).length > 0;
}

test('the table on a laptop and a phone, and a reviewed replay', async ({ site, visitor, gather }) => {
  const party = await gather(FRIENDS, { seats: 5, length: { kind: 'open' } });
  const [mina, ...others] = party.guests;
  await party.start();

  const firstRound = party.host.view.dealt!.id;
  for (const { client } of others) client.playOn();
  party.host.playOn((view) => !isWorthAPicture(view));
  await party.host.until(isWorthAPicture);

  await others[0].client.say({ text: 'Who has all the kings?' });
  await others[1].client.say({ text: 'Not telling' });

  for (const [name, device] of [
    ['table', { viewport: { width: 1280, height: 800 } }],
    ['phone', { ...PHONE, viewport: { width: 390, height: 800 }, colorScheme: 'dark' }],
  ] as const) {
    const page = await party.open(await visitor(device), mina);
    await myTurn(page).locator('[aria-pressed]:not([data-dimmed=true])').first().click();
    await expect(button(page, 'Play')).toBeEnabled();
    await page.mouse.move(0, 0);
    await save(page, name);
  }

  const replay = await visitor({ viewport: { width: 1280, height: 800 } });
  await replay.goto(`${site.url}/replay/${firstRound}`, { waitUntil: 'networkidle' });
  await button(replay, 'Review this round').click();
  await button(replay, 'Next mistake').click({ timeout: 120_000 });
  await save(replay, 'review');
});

test('the picture in an invitation’s preview, from the lobby’s own logo and cards', async ({ site, visitor }) => {
  const page = await visitor({ viewport: { width: 1200, height: 630 } });
  await page.goto(site.url, { waitUntil: 'networkidle' });
  const logo = await page.getByRole('link', { name: 'President', exact: true }).innerHTML();
  const cards = await page.locator('main .felt > [aria-hidden]').first().innerHTML();

  const picture = `
    <div class="felt" style="position: fixed; inset: 0; z-index: 99; outline: 2px solid #e2b65588; outline-offset: -22px">
      <div style="margin-top: 50px; font-size: 96px; line-height: 1; text-align: center">${logo}</div>
      <h2 style="color: var(--color-accent); font-size: 44px; line-height: 1; text-align: center">There is a seat for you.</h2>
      <div style="display: grid; width: 150px; margin: 42px auto">${cards}</div>
    </div>`;

  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), picture);
  await page.screenshot({ path: 'public/invitation.jpg', quality: 85 });
});
