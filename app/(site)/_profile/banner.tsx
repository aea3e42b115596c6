import type { ReactNode } from 'react';
import { Rating } from '@/app/_series/rating';
import { Avatar } from '@/app/_ui/avatar';
import { Badge } from '@/app/_ui/badge';
import { PROVISIONAL_SERIES } from '@/game/table/rating';
import type { Profile } from '@/server/services/players';

const MONTH = new Intl.DateTimeFormat('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });

function Figure({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col-reverse justify-end rounded-control bg-sunken/50 px-4 py-2.5 text-center">
      <dt className="text-xs font-semibold text-muted">{label}</dt>
      <dd className="font-display text-2xl font-semibold sm:text-3xl">{children}</dd>
    </div>
  );
}

export function Banner({ profile }: { profile: Profile }): ReactNode {
  const { id, name, guest, banned, joinedAt, titles, ratedSeries, provisional, streak, bestStreak } = profile;
  const rounds = Object.values(titles).reduce((sum, count) => sum + count);

  return (
    <div className="felt flex flex-col justify-between gap-5 rounded-panel p-5 shadow-panel sm:p-8 lg:flex-row lg:items-center">
      <div className="flex min-w-0 items-center gap-4 sm:gap-6">
        <Avatar id={id} className="size-16 ring-3 ring-brass sm:size-24" />
        <div className="min-w-0">
          <h1 className="text-2xl wrap-anywhere sm:text-4xl">
            <bdi>{name}</bdi>
          </h1>
          <p className="text-sm text-muted">
            {guest ? 'A guest' : 'Playing'} since {MONTH.format(new Date(joinedAt))}
          </p>
          {banned && <Badge tone="danger">Banned</Badge>}
          {!banned && provisional && ratedSeries > 0 && (
            <Badge tone="accent" className="mt-2">
              Provisional: {ratedSeries} of {PROVISIONAL_SERIES} series
            </Badge>
          )}
        </div>
      </div>
      <dl className="grid shrink-0 grid-cols-2 gap-2 sm:grid-cols-4">
        <Figure label={ratedSeries === 0 ? 'No rating yet' : 'Rating'}>
          {ratedSeries === 0 ? '–' : <Rating {...profile} />}
        </Figure>
        <Figure label="Rounds played">{rounds}</Figure>
        <Figure label="Wins in a row">{streak}</Figure>
        <Figure label="Best streak">{bestStreak}</Figure>
      </dl>
    </div>
  );
}
