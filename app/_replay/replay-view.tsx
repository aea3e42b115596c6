import { type ReactNode, useMemo } from 'react';
import { useTranslator } from '#translator';
import type { TableProps } from '@/app/_table/props';
import { CROWD, Table } from '@/app/_table/table';
import type { Seat } from '@/game/round/position';
import { handOf, type Round } from '@/game/round/round';
import { type RoundView, spectatorViewOf, viewOf } from '@/game/round/view';
import type { Scene } from '@/game/table/together/scene';
import { ReplayContext, type Subject } from './context';
import { Controls } from './controls';
import { MoveList } from './move-list';
import { Note } from './note';
import styles from './replay.module.css';
import { betterLineText } from './review/marks';
import { ReviewPanel } from './review/review-panel';
import { VerdictBar } from './review/verdict-bar';
import { verdictShownBy } from './review/verdicts';
import { RoundNote } from './round-note';
import { useScene } from './use-scene';
import { useSceneReview } from './use-scene-review';
import { Viewpoint } from './viewpoint';
import { StartWhatIf, WhatIfBar } from './what-if/what-if-bar';

function useView(round: Round, viewpoint: Seat | null): RoundView {
  return useMemo(() => (viewpoint === null ? spectatorViewOf(round) : viewOf(round, viewpoint)), [round, viewpoint]);
}

export interface Slots extends Pick<TableProps, 'tools'> {
  /** At the top of the side column. */
  panel?: ReactNode;
  /** Between the table and its controls. */
  caption?: ReactNode;
  /** Those that have a note. */
  markedMoves?: readonly number[];
}

interface ReplayViewProps extends Slots, Pick<TableProps, 'header' | 'banner' | 'onSeatClick' | 'onCardClick'> {
  subject: Subject;
  scene: Scene;
  onChange: (changes: Partial<Scene>) => void;
  isShared?: boolean;
  /** The seat of whoever is looking, if they played. */
  ownSeat?: Seat;
  onTryAgain?: (move: number, seat: Seat) => void;
  /** Buttons that act on the move on show. */
  actions?: ReactNode;
}

/** One scene of a round, with the means to change it. All that is given to its slots can call `useReplay`. */
export function ReplayView(props: ReplayViewProps): ReactNode {
  const { subject, scene, onChange, isShared = false, header, tools, banner, actions, markedMoves = [] } = props;
  const { ownSeat = 0, onTryAgain } = props;
  const t = useTranslator();
  const { playback, ...replay } = useScene(subject, scene, onChange);
  const { timeline, stored, names, players, titleSet, round, show, goTo } = replay;
  const { move, seat: bottom, isOpen, whatIf } = scene;
  const { news, request, verdicts } = useSceneReview(subject, scene.isReviewOn, show);

  const viewpoint = isOpen ? null : bottom;
  const view = useView(round, viewpoint);

  // From one seat, a better move of another's would show cards from their hand.
  const seen = verdicts.filter(({ seat }) => isOpen || seat === bottom);
  const isCompact = isShared || whatIf !== null || verdicts.length > 0 || markedMoves.length > 0;
  const shownBetter = verdictShownBy(seen, scene);
  const realMove = shownBetter === undefined ? move : move + 1;

  return (
    <ReplayContext value={{ ...replay, isShared, realMove }}>
      <div
        data-replay
        className={styles.page}
        style={{ '--seats': names.length, '--banner-height': banner ? '3rem' : '0px' }}
      >
        <div className={styles.screen} data-crowded={names.length > CROWD}>
          <Table
            {...{ view, players, titleSet, header, tools, banner }}
            roundKey="replay"
            replay
            tracker
            bottomSeat={bottom}
            openHands={isOpen ? names.map((_, seat) => handOf(round, seat)) : undefined}
            onSeatClick={props.onSeatClick ?? ((seat) => show({ seat }))}
            onCardClick={props.onCardClick}
            pointedCards={scene.pointer?.cards}
            pointedSeat={scene.pointer?.seat}
          />
          <div className={styles.controls}>
            {props.caption}
            {whatIf !== null && <WhatIfBar whatIf={whatIf} title={shownBetter && betterLineText(t, shownBetter)} />}
            {whatIf === null && verdicts.length > 0 && (
              <VerdictBar
                verdicts={seen}
                judged={news !== null && 'done' in news ? news.done : null}
                {...{ ownSeat, onTryAgain }}
              />
            )}
            <Controls playback={playback} isCompact={isCompact} />
          </div>
        </div>

        <div className={styles.notes}>
          {props.panel}
          <Note title={t('replay.review.title')}>
            <ReviewPanel {...{ news, names, move }} onRequest={request} onPick={goTo} />
          </Note>
          <Note title={t('replay.moves.title')}>
            <div className="flex flex-wrap items-center gap-2 *:grow">
              <Viewpoint />
              <StartWhatIf />
              {actions}
            </div>
            <MoveList
              {...{ timeline, names, move, viewpoint, markedMoves }}
              verdicts={seen}
              standIns={stored?.record.standIns ?? []}
              onPick={goTo}
            />
          </Note>
          <RoundNote />
        </div>
      </div>
    </ReplayContext>
  );
}
