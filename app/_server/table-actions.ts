'use server';

import type { Refusal } from '@/game/refusal';
import type { Settings } from '@/game/table/settings';
import { services } from '@/server/accessor';
import { currentCaller } from './caller';

// Each answers with the id of the table to go to. The services check who is asking, and what.

export async function playNow(): Promise<string | Refusal> {
  return services().tables.playNow(await currentCaller());
}

export async function playBots(): Promise<string | Refusal> {
  return services().tables.playBots(await currentCaller());
}

export async function createTable(settings: Settings): Promise<string | Refusal> {
  return services().tables.create(await currentCaller(), settings);
}
