import clsx from 'clsx';
import { Check, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Avatar } from '@/app/_ui/avatar';
import { Button, ButtonLink } from '@/app/_ui/button';
import { TitleMark } from '@/app/_ui/title-mark';
import { signed } from '@/app/_ui/wording';
import { resultOf } from '@/game/round/titles';
import { isSeriesUnderWay, personOf } from '@/game/table/company';
import { dealHeldUpBy } from '@/game/table/decisions';
import { TITLE_NAMES } from '@/game/table/title-names';
import type { DealtView } from '@/game/table/view';
import { useRoom } from './context';
import { HoldUp } from './hold-up';
import { OverlayCard } from './overlay-card';

/** During a series a player's replay opens in a new tab, so that the table does not take them for gone. */
export function ReplayLink({ roundId }: { roundId: string }): ReactNode {
  const { view, me, isScreen } = useRoom();

  return (
    !isScreen && (
      <ButtonLink
        href={`/replay/${roundId}`}
        prefetch={false}
        target={me !== null && isSeriesUnderWay(view) ? '_blank' : undefined}
      >
        <History /> Replay
      </ButtonLink>
    )
  );
}

function Places({ dealt }: { dealt: DealtView }): ReactNode {
  const { view, me } = useRoom();
  const { order, titles, points } = resultOf(dealt.round.position);

  return (
    <ol aria-label="Places" className="gap-x-6 [@media(height<480px)]:columns-2">
      {order.map((seat) => {
        const { id, name } = dealt.players[seat];

        return (
          <li
            key={id}
            className={clsx('-mx-2 flex items-center gap-2 rounded-lg px-2 py-1', id === me?.id && 'bg-accent-soft')}
          >
            <Avatar id={id} size={28} />
            <bdi className="truncate font-semibold">{name}</bdi>
            {personOf(view, id)?.ready && (
              <Check role="img" aria-hidden={false} aria-label="Ready" className="size-4 shrink-0 text-success" />
            )}
            <span className="ml-auto flex shrink-0 items-center gap-1.5 text-sm text-muted">
              {TITLE_NAMES[view.settings.titleSet][titles[seat]]}
              <TitleMark title={titles[seat]} className="text-base" />
            </span>
            {view.settings.scoring === 'points' && (
              <b className="w-6 shrink-0 text-right tabular-nums">{signed(points[seat])}</b>
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function RoundResults({ dealt }: { dealt: DealtView }): ReactNode {
  const { view, me, ask } = useRoom();
  const winner = dealt.players[resultOf(dealt.round.position).order[0]];
  const { president } = TITLE_NAMES[view.settings.titleSet];

  const footer = (
    <>
      {dealHeldUpBy(view) === null ? (
        <p className="min-w-0 flex-1 basis-full text-center text-sm text-muted @xl:basis-0 @xl:text-left">
          {view.series?.lastRoundCalled ? 'The last round' : 'The next deal'} follows shortly.
        </p>
      ) : (
        <HoldUp />
      )}
      <div className="flex gap-2 *:flex-1 @max-xl:flex-1">
        <ReplayLink roundId={dealt.id} />
        {me !== null && !me.sittingOut && (
          <Button variant="primary" aria-disabled={me.ready} onClick={() => ask({ name: 'ready' })}>
            {me.ready && <Check />} {me.ready ? 'Ready' : 'Next round'}
          </Button>
        )}
      </div>
    </>
  );

  return (
    <OverlayCard
      eyebrow={`Round ${dealt.number} results`}
      title={winner.id === me?.id ? `You are ${president}` : `${winner.name} is ${president}`}
      footer={footer}
    >
      <Places dealt={dealt} />
    </OverlayCard>
  );
}
