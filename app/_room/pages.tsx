import type { ReactNode } from 'react';
import { Segmented } from '@/app/_ui/segmented';
import { Chat } from './chat';
import { type Page, useRoom } from './context';
import { Players } from './players';
import { Sheet } from './sheet';
import { EarlierRounds, Standings } from './standings';
import { TableMenu } from './table-menu';

const PAGES: { value: Page; label: string }[] = [
  { value: 'standings', label: 'Standings' },
  { value: 'chat', label: 'Chat' },
  { value: 'players', label: 'Seats' },
  { value: 'table', label: 'Table' },
];

function Scores(): ReactNode {
  const { series } = useRoom().view;

  return (
    series !== null && (
      <>
        <Standings series={series} />
        <EarlierRounds />
      </>
    )
  );
}

/** Beside the table on a laptop: the standings, always, and under them one page at a time. */
export function SidePanel(): ReactNode {
  const { view, isWide, page: wanted, showPage } = useRoom();
  const page = wanted === 'standings' ? 'chat' : wanted;
  if (!isWide) return null;

  return (
    <aside className="flex w-80 shrink-0 flex-col border-l bg-surface xl:w-88">
      {view.series !== null && (
        <section tabIndex={0} className="max-h-[48%] shrink-0 overflow-y-auto border-b p-3 -outline-offset-3">
          <h2 className="mb-1 px-2 text-lg">Standings</h2>
          <Scores />
        </section>
      )}
      <Segmented
        label="Show"
        hideLabel
        choices={PAGES.slice(1)}
        value={page}
        onChange={showPage}
        className="m-3 mb-1"
      />
      <div className="min-h-0 flex-1 overflow-y-auto px-4 pt-1 pb-4">
        {page === 'chat' && <Chat className="h-full" />}
        {page === 'players' && <Players />}
        {page === 'table' && <TableMenu />}
      </div>
    </aside>
  );
}

/** The same pages over the table, on a phone. */
export function PagesSheet(): ReactNode {
  const { view, page, showPage } = useRoom();

  return (
    <Sheet name="pages" title="At this table">
      <Segmented
        label="Show"
        hideLabel
        choices={view.series === null ? PAGES.slice(1) : PAGES}
        value={page}
        onChange={showPage}
        className="mb-2 [&_label]:px-2"
      />
      {page === 'standings' && <Scores />}
      {page === 'chat' && <Chat className="h-[min(24rem,90dvh-13rem)] min-h-40" />}
      {page === 'players' && <Players />}
      {page === 'table' && <TableMenu />}
    </Sheet>
  );
}
