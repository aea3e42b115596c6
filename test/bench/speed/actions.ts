import { freshStorage } from '../../support/databases';
import type { Postgres } from '../../support/postgres';
import { startSite } from '../../support/process';
import { openStorage } from '../../support/server';
import { callEveryAction } from './actions-list';
import { fillActionSite, type Size, SIZES } from './actions-site';
import { ActionTimer } from './actions-timer';
import { fillLobby } from './calls-site';
import { onceWarm, rounded } from './usage';

const PASSES = 16;

/** The slowest that there is, so that no bot moves between a table's opening and its closing. */
const PACE = '10';

interface ActionCost {
  cpuMs: number;
  /** The same, as so many times that for `/api/health`. */
  times: number;
  waitMs: number;
}

interface SiteCosts {
  healthMs: number;
  costs: Record<string, ActionCost>;
}

function report(timer: ActionTimer): SiteCosts {
  const healthMs = onceWarm(timer.healthMs);
  const costs = [...timer.samples].map(([label, samples]): [string, ActionCost] => {
    const cpuMs = onceWarm(samples.map((sample) => sample.cpuMs));
    const waitMs = onceWarm(samples.map((sample) => sample.waitMs));

    return [label, { cpuMs: rounded(cpuMs), times: rounded(cpuMs / healthMs), waitMs: rounded(waitMs) }];
  });

  return { healthMs: rounded(healthMs), costs: Object.fromEntries(costs) };
}

async function timeActions(postgres: Postgres, size: Size): Promise<SiteCosts> {
  const storage = await freshStorage(postgres.url);
  const { scene, casts } = await fillActionSite(storage, size, PASSES);
  const site = await startSite({ ...storage.env, TRUST_PROXY: '1', PACE });
  const database = await openStorage(storage);
  const timer = new ActionTimer(site);

  try {
    await fillLobby(database, { tables: size.listedTables, openChairs: 0 });

    for (const cast of casts) {
      await callEveryAction({ ...scene, ...cast, timer, database });

      const untimed = timer.untimed();
      if (untimed.length > 0) throw new Error(`actions-list.ts does not time ${untimed.join(', ')}.`);
    }

    return report(timer);
  } finally {
    await Promise.all([site.stop(), database.close()]);
    await storage.remove();
  }
}

/** The server's CPU for each server action, on a small site and on a large one. */
export async function measureActions(postgres: Postgres): Promise<Record<string, unknown>> {
  const small = await timeActions(postgres, SIZES.small);
  const large = await timeActions(postgres, SIZES.large);

  return {
    actionHealthMs: { small: small.healthMs, large: large.healthMs },
    smallActionCosts: small.costs,
    largeActionCosts: large.costs,
  };
}
