import type { ReactNode } from 'react';
import { useTranslator } from '#translator';
import { ButtonLink } from '@/app/_ui/controls/button';

const MOST_SKIPPED = 1_000_000;

/** How many of the list's rows come before those shown. */
export function skippedIn(query: URLSearchParams): number {
  return Math.min(Math.max(0, Math.trunc(Number(query.get('skip'))) || 0), MOST_SKIPPED);
}

export function pathSkipping(query: URLSearchParams, skipped: number): string {
  const changed = new URLSearchParams(query);
  changed.set('skip', String(skipped));

  return `/moderation?${changed}`;
}

interface PagingProps {
  query: URLSearchParams;
  /** The rows on this page, and on the next. */
  shown: number;
  next: number;
}

export function Paging({ query, shown, next }: PagingProps): ReactNode {
  const t = useTranslator();
  const skipped = skippedIn(query);
  const look = { prefetch: false, variant: 'quiet', className: 'flex-1' } as const;

  return (
    <div className="flex gap-2">
      {skipped > 0 && (
        <ButtonLink href={pathSkipping(query, 0)} {...look}>
          {t('moderation.firstPage')}
        </ButtonLink>
      )}
      {next > 0 && (
        <ButtonLink href={pathSkipping(query, skipped + shown)} {...look}>
          {t('lobby.table.showMore', { count: next })}
        </ButtonLink>
      )}
    </div>
  );
}
