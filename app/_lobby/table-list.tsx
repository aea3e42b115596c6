import clsx from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { SettingsBadges } from '@/app/_rules/settings-badges';
import { counted } from '@/app/_series/wording';
import { Avatar } from '@/app/_ui/avatar';
import { buttonClass } from '@/app/_ui/button';
import type { ListedTable } from '@/server/store/tables';

const MOST_DIFFERENCES = 4;

function nameOf({ exhibition, host }: ListedTable): string {
  return exhibition || host === null ? 'A table of bots' : `${host}’s table`;
}

function progressOf({ stage, paused, roundsPlayed }: ListedTable): string {
  if (stage === 'gathering') return 'Waiting to start';
  if (stage !== 'playing') return 'Between series';

  return `${paused ? 'Paused in round' : 'Round'} ${roundsPlayed + 1}`;
}

function companyOf({ players, settings }: ListedTable): string {
  const bots = players.filter((player) => player.level !== null).length;

  return `${players.length} of ${settings.seats} seats${bots > 0 ? `, ${counted(bots, 'bot')}` : ''}`;
}

/** The table from above, with whoever sits at it. */
function Seats({ table: { players, settings } }: { table: ListedTable }): ReactNode {
  return (
    <span aria-hidden className="relative size-18 shrink-0 sm:size-20">
      <span className="felt absolute inset-2.5 rounded-full ring-2 ring-brass-dark" />
      {Array.from({ length: settings.seats }, (_, chair) => {
        const angle = (2 * Math.PI * chair) / settings.seats;
        const player = players.at(chair);

        return (
          <span
            key={chair}
            title={player?.name}
            className={clsx(
              'absolute -translate-1/2 rounded-full',
              player ? 'size-[32%] ring-2 ring-surface' : 'size-[20%] border border-dashed border-edge bg-surface',
            )}
            style={{
              left: `${Math.round(50 - 36 * Math.sin(angle))}%`,
              top: `${Math.round(50 + 36 * Math.cos(angle))}%`,
            }}
          >
            {player && <Avatar id={player.id} className="size-full" />}
          </span>
        );
      })}
    </span>
  );
}

export function TableList({ tables, verb }: { tables: ListedTable[]; verb: 'Join' | 'Watch' | 'Return' }): ReactNode {
  return (
    <ul className="-mx-2 -mb-2">
      {tables.map((table) => (
        <li
          key={table.id}
          className="relative grid grid-cols-[auto_1fr_auto] items-center gap-x-3 gap-y-1.5 border-t px-2 py-3 hover:bg-canvas/60"
        >
          <div className="flex sm:row-span-2">
            <Seats table={table} />
          </div>
          <div className="min-w-0 sm:self-end">
            <h3 className="line-clamp-2 text-lg leading-tight wrap-anywhere">{nameOf(table)}</h3>
            <p className="text-sm text-muted">
              {progressOf(table)} · {companyOf(table)}
            </p>
          </div>
          <Link
            href={`/table/${table.id}`}
            prefetch={false}
            aria-label={`${verb}: ${nameOf(table)}`}
            className="rounded-control after:absolute after:inset-0 sm:row-span-2"
          >
            <span className={buttonClass({ variant: verb === 'Watch' ? 'secondary' : 'primary', size: 'sm' })}>
              {verb}
            </span>
          </Link>
          <p className="flex flex-wrap gap-1 self-start max-sm:col-span-3">
            <SettingsBadges settings={table.settings} most={MOST_DIFFERENCES} />
          </p>
        </li>
      ))}
    </ul>
  );
}
