import type { Settings } from '@/game/table/settings';
import { test as base } from './fixtures';
import { Party } from './party';

export const NAMES = ['Ana', 'Ben', 'Cleo', 'Dev'];

/** `gather` seats a party at a new table of the shared site, and hangs its sockets up when the test ends. */
export const test = base.extend<{ gather: (names: string[], settings?: Partial<Settings>) => Promise<Party> }>({
  async gather({ site }, use) {
    const parties: Party[] = [];

    await use(async (names, settings) => {
      const party = await Party.gather(site, names, settings);
      parties.push(party);

      return party;
    });

    for (const party of parties) party.close();
  },
});
