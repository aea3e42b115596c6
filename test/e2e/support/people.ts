import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import { signInOverHttp } from '../../support/sign-in';
import { TableClient } from '../../support/table-client';
import type { Site } from './fixtures';

export const PASSWORD = 'correct horse battery';

export async function adoptCookie(page: Page, site: Site, cookie: string): Promise<void> {
  const [name, value] = cookie.split('=');

  await page.context().addCookies([site.url, site.wifiUrl].map((url) => ({ name, value, url })));
}

/** Signs a browser in without the form, and gives the cookie, with which a socket can be the same person. */
export async function signInAs(
  page: Page,
  site: Site,
  name: string,
  way: 'guest' | 'register' = 'guest',
): Promise<string> {
  const cookie = await signInOverHttp(site.url, way, { name, password: PASSWORD });
  await adoptCookie(page, site, cookie);

  return cookie;
}

export function tableIdOf(page: Page): string {
  return new URL(page.url()).pathname.split('/')[2];
}

/** A socket at the table: a spectator, or with a cookie, another tab of that person. */
export async function socketAt(site: Site, tableId: string, cookie?: string): Promise<TableClient> {
  const client = new TableClient(site.url, tableId, { cookie, reconnection: true });
  await client.synced;

  return client;
}

/** A guest who sits down over a socket, for tests that need company but not another browser. */
export async function seatedGuest(site: Site, tableId: string, name: string): Promise<TableClient> {
  const client = await socketAt(site, tableId, await signInOverHttp(site.url, 'guest', { name }));
  expect(await client.request({ name: 'sit' })).toBeNull();

  return client;
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** axe finds nothing serious or critical, in either theme. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(AXE);

  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });

    const findings = () =>
      page.evaluate(`axe.run().then(({ violations }) => violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ id, nodes }) => id + ': ' + nodes.map(({ html, failureSummary }) => html + ' ' + failureSummary).join(' | ')))`);

    // A colour that is still fading in has no settled contrast yet.
    await expect.poll(findings, { message: `axe in the ${colorScheme} theme` }).toEqual([]);
  }
}
