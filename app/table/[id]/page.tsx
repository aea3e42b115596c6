import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ModeratorContext } from '@/app/_moderation/moderate-link';
import { TableRoom } from '@/app/_room/room';
import { summaryOf } from '@/app/_rules/summary';
import { currentCaller, shareOrigin } from '@/app/_server/caller';
import { tableName } from '@/game/table/listing';
import { findTable, type TableRoute } from './listing';

const PICTURE = { url: '/invitation.jpg', width: 1200, height: 630, alt: 'A hand of cards on blue felt' };

export async function generateMetadata({ params }: TableRoute): Promise<Metadata> {
  const table = await findTable((await params).id);
  if (table === null) return { title: 'No such table' };

  const title = tableName(table);
  const description = `Come and play President. ${summaryOf(table.settings)}.`;

  return {
    metadataBase: new URL(await shareOrigin()),
    title,
    description,
    robots: { index: false },
    openGraph: {
      title,
      description,
      siteName: 'President',
      type: 'website',
      url: `/table/${table.id}`,
      images: PICTURE,
    },
    twitter: { card: 'summary_large_image' },
  };
}

/** Sends no card: the view comes over the socket. */
export default async function TablePage({ params }: TableRoute): Promise<ReactNode> {
  const table = (await findTable((await params).id)) ?? notFound();
  const { viewer } = await currentCaller();

  return (
    <ModeratorContext value={viewer?.moderator ?? false}>
      <TableRoom key={table.id} tableId={table.id} origin={await shareOrigin()} />
    </ModeratorContext>
  );
}
