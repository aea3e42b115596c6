import type { ReactNode } from 'react';
import { Logo } from '@/app/_ui/logo';
import { useRoom } from './context';
import { QrCode } from './invite';
import { whyNoSeat } from './join';
import { Standings } from './standings';

/** To be read from across a room, so it grows with the screen. */
export function BigScreenPanel(): ReactNode {
  const { view, link } = useRoom();

  return (
    <aside className="flex w-[17em] shrink-0 flex-col gap-[0.7em] border-l bg-surface p-[0.9em] text-[clamp(11px,min(1.45vw,2.4vh),44px)] portrait:hidden">
      <Logo className="justify-center text-[1.4em]" />
      <div tabIndex={0} className="min-h-0 flex-1 overflow-y-auto">
        {view.series !== null && <Standings series={view.series} />}
      </div>
      <QrCode link={link} className="mx-auto w-[min(100%,32vh)] border" />
      <div className="text-center">
        <h2 className="text-[1.2em]">{whyNoSeat(view) === null ? 'Scan to join' : 'Scan to watch'}</h2>
        <p className="text-[0.75em] wrap-anywhere text-muted">{link}</p>
      </div>
    </aside>
  );
}
