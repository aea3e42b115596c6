import { type BrowserContext, type BrowserContextOptions, test as base, type Page } from '@playwright/test';
import { freshStorage } from '../../support/databases';
import { startSite } from '../../support/process';

export { expect } from '@playwright/test';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1440, height: 900 } };

export interface Site {
  url: string;
  /** The same server as phones reach it over Wi-Fi: plain HTTP, and not localhost. */
  wifiUrl: string;
  env: Record<string, string | undefined>;
  restart: (signal?: NodeJS.Signals) => Promise<void>;
}

/** A server with an empty database. */
export async function openSite(settings: Record<string, string> = {}): Promise<Site & { close: () => Promise<void> }> {
  const storage = await freshStorage();
  const env = { ...storage.env, PACE: '0.2', ...settings };
  let server = await startSite(env);

  return {
    url: server.url,
    wifiUrl: `http://cards.test:${server.port}`,
    env,
    async restart(signal) {
      await server.stop(signal);
      server = await startSite({ ...env, PORT: server.port });
    },
    async close() {
      await server.stop();
      await storage.remove();
    },
  };
}

interface Fixtures {
  /** Opens a page in a separate browser context: another person, with cookies of their own. An error in it fails the test. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
}

/** `site` is shared by the tests of a run. One that needs an empty lobby or other settings calls `openSite`. */
export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await openSite();
      await use(site);
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  async visitor({ browser }, use) {
    const contexts: BrowserContext[] = [];
    const errors: Error[] = [];

    await use(async (options = {}) => {
      const context = await browser.newContext({ ...LAPTOP, reducedMotion: 'reduce', ...options });
      context.on('weberror', (error) => errors.push(error.error()));
      contexts.push(context);

      return context.newPage();
    });

    await Promise.all(contexts.map((context) => context.close()));
    base.expect(errors).toEqual([]);
  },
});
