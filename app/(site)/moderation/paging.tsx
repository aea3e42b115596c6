import type { ReactNode } from 'react';
import { useTranslator } from '#translator';
import { ButtonLink } from '@/app/_ui/controls/button';

const MOST_SKIPPED = 1_000_000;

/** How many of a list's rows come before those shown. */
export function skippedIn(query: URLSearchParams, list: string): number {
  return Math.min(Math.max(0, Math.trunc(Number(query.get(list))) || 0), MOST_SKIPPED);
}

export function pathSkipping(query: URLSearchParams, list: string, skipped: number): string {
  const changed = new URLSearchParams(query);
  changed.set(list, String(skipped));

  return `/moderation?${changed}`;
}

interface PagingProps {
  query: URLSearchParams;
  list: string;
  /** The rows on this page, and on the next. */
  shown: number;
  next: number;
}

export function Paging({ query, list, shown, next }: PagingProps): ReactNode {
  const t = useTranslator();
  const skipped = skippedIn(query, list);
  const look = { scroll: false, prefetch: false, variant: 'quiet', className: 'flex-1' } as const;

  return (
    <div className="flex gap-2">
      {skipped > 0 && (
        <ButtonLink href={pathSkipping(query, list, 0)} {...look}>
          {t('moderation.firstPage')}
        </ButtonLink>
      )}
      {next > 0 && (
        <ButtonLink href={pathSkipping(query, list, skipped + shown)} {...look}>
          {t('lobby.table.showMore', { count: next })}
        </ButtonLink>
      )}
    </div>
  );
}
