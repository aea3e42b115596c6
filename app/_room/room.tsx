'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Alerts } from './alerts';
import { BigScreenPanel } from './big-screen';
import { ChatBubble } from './chat';
import { Barred, Closed, Loading } from './dead-ends';
import { Gathering } from './gathering';
import { JoinByName } from './join';
import { SidePanel } from './pages';
import { Playing } from './playing';
import { RoomProvider } from './provider';
import { Sheets } from './sheets';
import { type Following, useLine } from './use-line';

/** Everything around the card table, for a player, a spectator or the big screen. */
export function Room({ line, heard, origin }: Following & { origin: string }): ReactNode {
  const { view, barred, isStalled } = heard;
  const { screen } = line.handshake;
  if (barred !== null) return <Barred refusal={barred} join={<JoinByName line={line} actor={heard.actor} />} />;
  if (view === null) return <Loading isStalled={isStalled} />;
  if (view.closed) return <Closed series={view.series} />;

  return (
    <RoomProvider {...{ line, heard, view, origin }}>
      <main className={clsx('flex h-dvh overflow-clip', screen && 'portrait:flex-col')}>
        <h1 className="sr-only">President table</h1>
        <div className="relative min-h-0 min-w-0 flex-1">
          {view.dealt === null ? <Gathering /> : <Playing dealt={view.dealt} />}
          <div className="pointer-events-none absolute inset-x-2 top-[env(safe-area-inset-top)] z-10 grid justify-items-center gap-1 pt-1">
            <Alerts />
            <ChatBubble />
          </div>
        </div>
        {screen ? <BigScreenPanel /> : <SidePanel />}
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
