'use server';

import { currentCaller } from '@/app/_server/caller';
import type { Refusal } from '@/game/refusal';
import { services } from '@/server/accessor';

// The service checks who is asking, and what.

export async function changePassword(current: string, wanted: string): Promise<Refusal | null> {
  return services().account.changePassword(await currentCaller(), current, wanted);
}

export async function deleteAccount(proof: string): Promise<Refusal | null> {
  return services().account.remove(await currentCaller(), proof);
}
