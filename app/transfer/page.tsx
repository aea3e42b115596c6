import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { currentCaller } from '@/app/_server/caller';
import { Arrival } from './arrival';

export const metadata: Metadata = { title: 'Carry on here', robots: { index: false } };

export default async function TransferPage(): Promise<ReactNode> {
  const { viewer } = await currentCaller();

  return <Arrival signedInAs={viewer?.name ?? null} />;
}
