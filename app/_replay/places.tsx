import type { ReactNode } from 'react';
import type { TablePlayer } from '@/app/_table/props';
import { Avatar } from '@/app/_ui/avatar';
import { TitleMark } from '@/app/_ui/title-mark';
import { signed } from '@/app/_ui/wording';
import type { Position } from '@/game/round/position';
import { resultOf } from '@/game/round/titles';
import { TITLE_NAMES, type TitleSet } from '@/game/table/title-names';

interface PlacesProps {
  position: Position;
  cast: readonly TablePlayer[];
  titleSet: TitleSet;
}

/** How a finished round ended. */
export function Places({ position, cast, titleSet }: PlacesProps): ReactNode {
  const { order, titles, points } = resultOf(position);

  return (
    <ol aria-label="Finishing order" className="space-y-1.5 text-sm">
      {order.map((seat) => (
        <li key={seat} className="flex items-center gap-2">
          <Avatar id={cast[seat].id} bot={cast[seat].level !== null} size={26} />
          <bdi className="min-w-0 flex-1 truncate font-semibold">{cast[seat].name}</bdi>
          <TitleMark title={titles[seat]} />
          <span className="text-muted">{TITLE_NAMES[titleSet][titles[seat]]}</span>
          <span className="w-6 text-right font-semibold tabular-nums">{signed(points[seat])}</span>
        </li>
      ))}
    </ol>
  );
}
