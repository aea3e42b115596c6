'use server';

import { refresh } from 'next/cache';
import { currentCaller } from '@/app/_server/caller';
import type { Refusal } from '@/game/refusal';
import { services } from '@/server/accessor';

// The service checks that a moderator is asking.

export async function ban(userId: string): Promise<Refusal | null> {
  return services()
    .moderation.ban(await currentCaller(), userId)
    .finally(refresh);
}

export async function unban(userId: string): Promise<Refusal | null> {
  return services()
    .moderation.unban(await currentCaller(), userId)
    .finally(refresh);
}

export async function closeTable(tableId: string): Promise<Refusal | null> {
  return services()
    .moderation.closeTable(await currentCaller(), tableId)
    .finally(refresh);
}
