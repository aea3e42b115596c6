import clsx from 'clsx';
import { StickyNote } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslator } from '#translator';
import { Badge } from '@/app/_ui/badge';
import { UserName } from '@/app/_ui/user-name';
import type { ReviewedDecision } from '@/game/bots/review-types';
import type { StandIn } from '@/game/record/record';
import type { Seat } from '@/game/round/position';
import { questionFor } from '@/game/round/question';
import { ActionPicture, Cards } from './action-picture';
import { scrollToTable } from './scroll-to-table';
import type { Timeline } from './timeline';
import { MarkBadge, MissedBadges } from './review/marks';

interface MoveListProps {
  timeline: Timeline;
  names: readonly string[];
  move: number;
  /** The one seat whose cards are on show, or null for all. */
  viewpoint: Seat | null;
  standIns: readonly StandIn[];
  verdicts: readonly ReviewedDecision[];
  markedMoves: readonly number[];
  onPick: (move: number) => void;
}

export function MoveList(props: MoveListProps): ReactNode {
  const { timeline, names, move, viewpoint, standIns, verdicts, markedMoves, onPick } = props;
  const t = useTranslator();
  const { rounds, actions, chapters } = timeline;
  const { trades } = rounds[0];
  const list = useRef<HTMLDivElement>(null);

  // `scrollIntoView` would scroll the page too, away from the table on a phone.
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current=step]');
    list.current?.scrollTo({ top: row ? row.offsetTop - list.current.clientHeight / 2 : 0 });
  }, [move]);

  function isSecret(giver: Seat, receiver: Seat | null | undefined): boolean {
    return viewpoint !== null && viewpoint !== giver && viewpoint !== receiver;
  }

  function row(index: number): ReactNode {
    const action = actions[index];
    const standIn = standIns.find((made) => made.action === index);
    const mark = verdicts.find((verdict) => verdict.action === index && verdict.seat === action.seat)?.mark;
    const receiver = questionFor(rounds[index].position, action.seat)?.receiver;

    return (
      <li key={index}>
        <button
          type="button"
          aria-current={index + 1 === move && 'step'}
          onClick={({ currentTarget }) => {
            onPick(index + 1);
            scrollToTable(currentTarget);
          }}
          className={clsx(
            'flex min-h-8 w-full flex-wrap items-center gap-x-2 rounded-lg px-2 py-0.5 text-left -outline-offset-2',
            index + 1 === move
              ? 'forced-chosen bg-accent-soft shadow-[inset_3px_0_0_var(--color-brass-dark)]'
              : 'hover:bg-sunken',
          )}
        >
          <span className="w-6 text-xs text-muted tabular-nums">{index + 1}</span>
          <UserName className="w-28 font-semibold">{names[action.seat]}</UserName>
          <ActionPicture action={action} faceDown={action.verb === 'give' && isSecret(action.seat, receiver)} />
          {standIn && <Badge>{t(`replay.moves.standIn.${standIn.by}`)}</Badge>}
          {mark && <MarkBadge mark={mark} />}
          {markedMoves.includes(index + 1) && (
            <StickyNote role="img" aria-label={t('replay.moves.noted')} className="size-4 text-brass-dark" />
          )}
          <MissedBadges {...{ verdicts, names, action, index }} />
        </button>
      </li>
    );
  }

  return (
    <div
      ref={list}
      role="group"
      aria-label={t('replay.moves.title')}
      className="relative max-h-96 space-y-3 overflow-y-auto text-sm"
    >
      {trades.length > 0 && (
        <section>
          <h3 className="mb-1 eyebrow">{t('replay.moves.tribute')}</h3>
          {trades.map(({ payer, receiver, tribute, gift }) => (
            <p key={payer} className="user-text px-2 py-0.5">
              {t.rich('replay.moves.pays', {
                payer: names[payer],
                receiver: names[receiver],
                b: (name) => <bdi className="font-semibold">{name}</bdi>,
                cards: () => <Cards cards={tribute} faceDown={isSecret(payer, receiver)} />,
              })}
              {gift && (
                <span className="block">
                  {t.rich('replay.moves.returns', {
                    payer: names[payer],
                    receiver: names[receiver],
                    b: (name) => <bdi className="font-semibold">{name}</bdi>,
                    cards: () => <Cards cards={gift} faceDown={isSecret(payer, receiver)} />,
                  })}
                </span>
              )}
            </p>
          ))}
        </section>
      )}
      {chapters.slice(0, -1).map((start, chapter) => (
        <section key={start}>
          <h3 className="mb-1 eyebrow">
            {rounds[start].position.givers.length > 0
              ? t('replay.moves.exchange')
              : t('replay.moves.trick', { number: rounds[start].position.trick.number })}
          </h3>
          <ol>{actions.slice(start, chapters[chapter + 1]).map((_, step) => row(start + step))}</ol>
        </section>
      ))}
    </div>
  );
}
