'use client';

import type { ReactNode } from 'react';
import { Alerts } from './alerts';
import { BigScreenPanel } from './big-screen';
import { ChatBubble } from './chat';
import { Barred, Closed, Loading } from './dead-ends';
import { Gathering } from './gathering';
import { SidePanel } from './pages';
import { Playing } from './playing';
import { RoomProvider } from './provider';
import { Sheets } from './sheets';
import { type Following, useLine } from './use-line';

/** Everything around the card table, for a player, a spectator or the big screen. */
export function Room({ line, heard, origin }: Following & { origin: string }): ReactNode {
  const { view, barred, isStalled } = heard;
  if (barred !== null) return <Barred refusal={barred} />;
  if (view === null) return <Loading isStalled={isStalled} />;
  if (view.closed) return <Closed series={view.series} />;

  return (
    <RoomProvider {...{ line, heard, view, origin }}>
      <main className="flex h-dvh overflow-clip">
        <h1 className="sr-only">President table</h1>
        <div className="relative min-w-0 flex-1">
          {view.dealt === null ? <Gathering /> : <Playing dealt={view.dealt} />}
          <div className="pointer-events-none absolute inset-x-2 top-[calc(env(safe-area-inset-top)+0.25rem)] z-10 grid justify-items-center gap-1">
            <Alerts />
            <ChatBubble />
          </div>
        </div>
        {line.handshake.screen ? <BigScreenPanel /> : <SidePanel />}
      </main>
      <Sheets />
    </RoomProvider>
  );
}

export function TableRoom({
  tableId,
  origin,
  screen,
}: {
  tableId: string;
  origin: string;
  screen?: boolean;
}): ReactNode {
  return <Room {...useLine(tableId, screen)} origin={origin} />;
}
