import { expect, type Locator, type Page } from '@playwright/test';
import type { Settings } from '@/game/table/settings';
import type { Site } from './fixtures';
import { expectAccessible, socketAt } from './people';
import { openTable } from './table';

/** The page as it stands passes axe in both themes, and does not scroll sideways on a narrow phone. */
export async function expectFitForAll(page: Page): Promise<void> {
  const viewport = page.viewportSize()!;

  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await page.setViewportSize(viewport);
}

export function region(page: Page, name: string): Locator {
  return page.getByRole('region', { name, exact: true });
}

export function link(within: Page | Locator, name: string): Locator {
  return within.getByRole('link', { name, exact: true });
}

/** What the page says is wrong. Next has an alert of its own, outside the page's content. */
export function alert(page: Page): Locator {
  return page.getByRole('main').getByRole('alert');
}

/** A table that this person hosts over a socket, with Easy bots. It is public unless told otherwise. */
export async function hostedTable(site: Site, cookie: string, changes: Partial<Settings> = {}, bots = 0) {
  const host = await socketAt(
    site,
    await openTable(site, cookie, { visibility: 'public', clock: 60, ...changes }),
    cookie,
  );
  for (let bot = 0; bot < bots; bot++) expect(await host.request({ name: 'addBot', level: 'easy' })).toBeNull();

  return host;
}

/** Plays whole series against bots, one after another at one table, and gives their ids. */
export async function playSeries(site: Site, cookie: string, changes: Partial<Settings>, count = 1): Promise<string[]> {
  const host = await hostedTable(site, cookie, changes, (changes.seats ?? 4) - 1);
  const ids: string[] = [];
  host.playOn();

  while (ids.length < count) {
    expect(await host.request({ name: 'start' })).toBeNull();

    const { series } = await host.until((view) => view.phase === 'over' && view.series!.id !== ids.at(-1));
    ids.push(series!.id);
  }
  host.close();

  return ids;
}
