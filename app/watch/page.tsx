import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { shareOrigin } from '@/app/_server/caller';
import { services } from '@/server/accessor';
import { Channel } from './channel';

export const metadata: Metadata = { title: 'Watch', description: 'The liveliest public table of President, live.' };

export default async function WatchPage(): Promise<ReactNode> {
  const origin = await shareOrigin();
  const liveliest = await services().tables.liveliest();

  return <Channel first={liveliest?.id ?? null} origin={origin} />;
}
