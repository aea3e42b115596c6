import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { signInAs } from './support/people';
import { openTable } from './support/table';

/** The gzipped size of every script that a page's HTML names, less the polyfills that only old browsers fetch. */
async function firstLoadKilobytes(page: Page, url: string): Promise<number> {
  const response = await page.request.get(url);
  expect(response.status()).toBe(200);

  const html = (await response.text()).replace(/<script[^>]* nomodule[^>]*>/gi, '');
  const paths = new Set(html.match(/static\/chunks\/[\w.~-]+\.js/g));
  let bytes = 0;

  for (const path of paths) {
    const script = await page.request.get(new URL(`/_next/${path}`, url).href, { failOnStatusCode: true });
    const body = await script.body();

    bytes += gzipSync(body).length;
    expect(/debug-panel|ZodError/.exec(String(body))?.[0], path).toBeUndefined();
  }

  console.log(`${new URL(url).pathname}: ${(bytes / 1000).toFixed(1)} kB in ${paths.size} scripts`);
  // React and Next alone are more than this, so a smaller figure means that scripts were missed.
  expect(bytes).toBeGreaterThan(100_000);

  return bytes / 1000;
}

test('the lobby first loads at most 180 kB of JavaScript', async ({ page, site }) => {
  expect(await firstLoadKilobytes(page, `${site.url}/`)).toBeLessThanOrEqual(180);
});

test('the table first loads at most 260 kB of JavaScript', async ({ page, site }) => {
  const tableId = await openTable(site, await signInAs(page, site, 'Weigher'));

  expect(await firstLoadKilobytes(page, `${site.url}/table/${tableId}`)).toBeLessThanOrEqual(260);
});

test('a page that is rendered for one reader is compressed', async ({ site }) => {
  for (const encoding of ['gzip', 'br']) {
    const { headers } = await fetch(`${site.url}/rules?for=${encoding}`, { headers: { 'accept-encoding': encoding } });

    expect(headers.get('content-encoding')).toBe(encoding);
  }
});
