import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Avatar } from '@/app/_ui/avatar';
import { TitleMark } from '@/app/_ui/title-mark';
import { signed } from '@/app/_ui/wording';
import type { Position } from '@/game/round/position';
import { resultOf } from '@/game/round/titles';
import type { Player, PlayerId } from '@/game/table/table';
import { TITLE_NAMES, type TitleSet } from '@/game/table/title-names';

interface FinishingOrderProps {
  position: Position;
  /** By seat. */
  players: readonly (Player & { isReady?: boolean })[];
  titleSet: TitleSet;
  withPoints?: boolean;
  viewerId?: PlayerId;
  className?: string;
}

/** How a finished round ended. */
export function FinishingOrder(props: FinishingOrderProps): ReactNode {
  const { position, players, titleSet, withPoints = true, viewerId, className } = props;
  const { order, titles, points } = resultOf(position);

  return (
    <ol aria-label="Finishing order" className={className}>
      {order.map((seat) => {
        const { id, name, level, isReady } = players[seat];

        return (
          <li
            key={seat}
            className={clsx('-mx-2 flex items-center gap-2 rounded-lg px-2 py-1', id === viewerId && 'bg-accent-soft')}
          >
            <Avatar id={id} bot={level !== null} size={28} />
            <bdi className="truncate font-semibold">{name}</bdi>
            {isReady && (
              <Check role="img" aria-hidden={false} aria-label="Ready" className="size-4 shrink-0 text-success" />
            )}
            <span className="ml-auto flex shrink-0 items-center gap-1.5 text-sm text-muted">
              {TITLE_NAMES[titleSet][titles[seat]]}
              <TitleMark title={titles[seat]} className="text-base" />
            </span>
            {withPoints && <b className="w-6 shrink-0 text-right tabular-nums">{signed(points[seat])}</b>}
          </li>
        );
      })}
    </ol>
  );
}
