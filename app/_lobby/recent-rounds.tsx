import { CirclePlay } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Avatar } from '@/app/_ui/avatar';
import { TitleMark } from '@/app/_ui/title-mark';
import { ago } from '@/app/_ui/wording';
import { PRESETS } from '@/game/rules/presets';
import type { RecentRound } from '@/server/store/archive';

export function RecentRounds({ rounds }: { rounds: RecentRound[] }): ReactNode {
  return (
    <ul className="-mx-2 -mb-2">
      {rounds.map(({ id, preset, players, endedAt }) => (
        <li key={id} className="border-t">
          <Link
            href={`/replay/${id}`}
            prefetch={false}
            className="flex items-center gap-3 px-2 py-2.5 hover:bg-canvas/60"
          >
            <span className="relative shrink-0">
              <Avatar id={players[0].id} size={36} />
              <TitleMark title="president" className="absolute -top-2 -left-1.5 -rotate-25 text-sm" />
            </span>
            <span className="min-w-0 flex-1 *:block *:truncate">
              <span>
                <bdi className="font-semibold">{players[0].name}</bdi> won
              </span>
              <span className="text-sm text-muted" suppressHydrationWarning>
                {`${PRESETS[preset].title} · ${players.length} players · ${ago(endedAt)}`}
              </span>
            </span>
            <CirclePlay role="img" aria-label="Replay" aria-hidden={false} className="size-5.5 shrink-0 text-accent" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
