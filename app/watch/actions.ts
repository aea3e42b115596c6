'use server';

import { currentCaller } from '@/app/_server/caller';
import type { Refusal } from '@/game/refusal';
import { services } from '@/server/accessor';

export async function liveliestTable(): Promise<string | null> {
  return (await services().tables.liveliest())?.id ?? null;
}

export async function exhibitionTable(): Promise<string | Refusal> {
  return services().tables.exhibition(await currentCaller());
}
