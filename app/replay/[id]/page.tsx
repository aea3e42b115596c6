import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { ReplayOfText } from '@/app/_replay/replay-of-text';
import { currentCaller } from '@/app/_server/caller';
import { listed } from '@/game/card-names';
import { services } from '@/server/accessor';

interface Props {
  params: Promise<{ id: string }>;
}

const roundById = cache(async (id: string) => (await services().replays.round(id)) ?? notFound());

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { number, record } = await roundById((await params).id);

  return {
    title: `Replay of round ${number}`,
    description: `A round of President between ${listed(record.players)}.`,
    robots: { index: false },
  };
}

export default async function ReplayPage({ params }: Props): Promise<ReactNode> {
  const stored = await roundById((await params).id);
  const { viewer } = await currentCaller();
  const ownSeat = stored.players.findIndex((player) => player.id === viewer?.id);

  return <ReplayOfText text={JSON.stringify(stored.record)} stored={stored} ownSeat={Math.max(0, ownSeat)} />;
}
