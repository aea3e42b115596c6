import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_ui/empty-state';
import { TitleMark } from '@/app/_ui/title-mark';
import { counted } from '@/app/_ui/wording';
import { type Title, TITLES } from '@/game/round/titles';
import { TITLE_NAMES } from '@/game/table/title-names';

const PERCENT = new Intl.NumberFormat('en', { style: 'percent' });

export function TitleShares({ titles }: { titles: Record<Title, number> }): ReactNode {
  const rounds = TITLES.reduce((sum, title) => sum + titles[title], 0);
  if (rounds === 0) return <EmptyState title="No titles yet">Every finished round earns one.</EmptyState>;

  return (
    <ul aria-label="Share of each title" className="flex flex-col gap-3">
      {TITLES.map((title) => (
        <li key={title} className="grid grid-cols-[auto_1fr_auto] items-center gap-x-3 gap-y-1 text-sm">
          <TitleMark title={title} className="row-span-2 text-xl" />
          <span className="font-semibold">{TITLE_NAMES.president[title]}</span>
          <span className="text-muted tabular-nums">
            {counted(titles[title], 'round')} · <b className="text-ink">{PERCENT.format(titles[title] / rounds)}</b>
          </span>
          <span className="col-span-2 h-2 rounded-full bg-sunken">
            <span
              className="block h-full rounded-full bg-brass"
              style={{ width: `${(100 * titles[title]) / rounds}%` }}
            />
          </span>
        </li>
      ))}
    </ul>
  );
}
