import { expect, type Locator, type Page } from '@playwright/test';
import { defaultSettings, type Settings } from '@/game/table/settings';
import { actionId, callAction } from '../../support/actions';
import type { Site } from './fixtures';
import { signInAs } from './people';

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function hand(page: Page): Locator {
  return page.getByRole('group', { name: 'Your hand' }).getByRole('button');
}

export function handNames(page: Page): Promise<(string | null)[]> {
  return hand(page).evaluateAll((cards) => cards.map((card) => card.getAttribute('aria-label')));
}

export function seat(page: Page, name: string): Locator {
  return page.getByRole('list', { name: 'Seats' }).getByRole('listitem').filter({ hasText: name });
}

export function myTurn(page: Page): Locator {
  return page.locator('[data-dock][data-turn=true]');
}

/**
 * Opens a table through the action behind the form, which has tests of its own. It is by link only, untimed and of four seats,
 * unless told otherwise. Resolves to its id.
 */
export async function openTable(site: Site, cookie: string, changes: Partial<Settings> = {}): Promise<string> {
  const settings = { ...defaultSettings(changes.preset), visibility: 'link', clock: 0, seats: 4, ...changes };
  const { answer } = await callAction(`${site.url}/new`, actionId('createTable'), [settings], { cookie });
  if (typeof answer !== 'string') throw new Error(`No table was opened: ${JSON.stringify(answer)}`);

  return answer;
}

/** Signs the page in as a guest, and seats it as the host of a new table. The link is the one that phones would open. */
export async function createTable(host: Page, site: Site, name: string, changes: Partial<Settings> = {}) {
  const cookie = await signInAs(host, site, name, changes.rated ? 'register' : 'guest');
  const id = await openTable(site, cookie, changes);
  const link = `${site.wifiUrl}/table/${id}`;

  await host.goto(link);
  await expect(seat(host, `${name} (you)`)).toBeVisible();

  return { id, link, cookie };
}

/** Types a name at a table's link, and waits for the seat, or for the promise of one. */
export async function joinAs(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link);
  await page.getByRole('textbox', { name: 'Your name' }).first().fill(name);
  await button(page, 'Join').click();
  await expect(seat(page, `${name} (you)`).or(page.getByText('from the next deal.'))).toBeVisible();
}

export async function addBots(host: Page, count: number): Promise<void> {
  const bots = seat(host, 'Normal bot');
  const before = await bots.count();

  for (let added = 1; added <= count; added++) {
    await button(host, 'Add a bot').click();
    await expect(bots).toHaveCount(before + added);
  }
}

export async function start(host: Page): Promise<void> {
  await button(host, 'Start').click();
  await expect(hand(host).first()).toBeVisible();
}

/** Opens one of the room's pages: in the side panel on a laptop, in a sheet on a phone. */
export async function openPage(page: Page, name: 'Standings' | 'Chat' | 'Seats' | 'Table'): Promise<void> {
  const isLaptop = page.viewportSize()!.width >= 1024;
  if (isLaptop && name === 'Standings') return;

  if (!isLaptop && !(await page.getByRole('dialog').isVisible())) await button(page, 'Table menu').click();
  await page.getByRole('tab', { name, exact: true }).click();
}

/**
 * If the table waits for this page, makes the simplest move by its own buttons: the lowest cards that can go, or else a pass.
 * It presses them from inside the page, all at once, which is several times quicker than a pointer. Resolves to whether it moved.
 */
export function takeTurn(page: Page): Promise<boolean> {
  return page.evaluate(async () => {
    const dock = document.querySelector('[data-dock][data-turn=true]');
    if (dock === null) return false;

    const all = (selector: string) => [...dock.querySelectorAll<HTMLElement>(selector)];
    const usable = (name: RegExp) => all('button[aria-disabled=false]').find((each) => name.test(each.textContent));
    const press = async (target: HTMLElement) => {
      target.click();
      await Promise.resolve();
    };

    const playable = all('[aria-pressed]:not([data-dimmed=true])');
    for (const card of playable) {
      if (usable(/^(Play|Give|Discard)$/)) break;
      if (card.ariaPressed === 'false') await press(card);
    }

    const isLead = /Lead/.test(dock.textContent);
    const rankOf = (card?: HTMLElement) => card?.ariaLabel?.split(' ')[0];
    for (const card of isLead ? playable : []) {
      if (card.ariaPressed === 'false' && rankOf(card) === rankOf(playable[0])) await press(card);
    }

    const confirm = usable(/^(Play|Give|Discard)$/) ?? usable(/^Pass$/);
    if (confirm !== undefined) await press(confirm);

    return confirm !== undefined;
  });
}

/** Takes these pages' turns until something is on show, or a condition holds. */
export async function playUntil(
  pages: Page[] | (() => Page[]),
  done: Locator | (() => boolean | Promise<boolean>),
): Promise<void> {
  const isDone = typeof done === 'function' ? done : () => done.isVisible();

  async function playOn(): Promise<boolean> {
    if (await isDone()) return true;
    await Promise.all((Array.isArray(pages) ? pages : pages()).map(takeTurn));

    return false;
  }

  await expect.poll(playOn, { timeout: 200_000, intervals: [40] }).toBe(true);
}

/** Plays on until the first page shows a round's results or the final standings. */
export function playRound(pages: Page[]): Promise<void> {
  return playUntil(pages, pages[0].getByRole('link', { name: 'Replay', exact: true }));
}
