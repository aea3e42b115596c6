import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useTranslator } from '#translator';
import { WatchTogether } from '@/app/_together/watch-together';
import { Button } from '@/app/_ui/controls/button';
import { lazily } from '@/app/_ui/browser/lazily';
import { LobbyLink } from '@/app/_ui/lobby-link';
import type { BotLevel } from '@/game/record/record';
import type { Seat } from '@/game/round/position';
import { FIRST_SCENE, type Scene } from '@/game/table/together/scene';
import type { StoredRound } from '@/server/store/results/archive';
import { useAddress } from './address';
import { readPlace } from './place';
import { PlayFromHere } from './practice/play-from-here';
import type { PracticeGame } from './practice/use-practice';
import { ReplayView, type Slots } from './replay-view';
import { Share } from './share';
import type { Timeline } from './timeline';
import { useKept } from './use-kept';
import { useSubject } from './use-subject';

// It brings the bots with it.
const Practice = lazily(async () => (await import('./practice/practice')).Practice, 'h-dvh');

export interface ReplayProps extends Slots {
  timeline: Timeline;
  /** Left out for an imported round. */
  stored?: StoredRound;
  /** The seat of whoever is looking, if they played. */
  ownSeat?: Seat;
}

/** A replay that someone goes through alone, whose place is kept in the address. */
export function Replay({ timeline, stored, ownSeat = 0, tools, panel, ...slots }: ReplayProps): ReactNode {
  const t = useTranslator();
  const subject = useSubject(timeline, stored);
  const { names, players, titleSet } = subject;

  const query = useSearchParams();
  const [shown, setShown] = useState<Scene>(() => ({ ...FIRST_SCENE, ...readPlace(query, timeline.record, ownSeat) }));
  const [line, keepLine] = useKept<Pick<Scene, 'move' | 'whatIf'>>(`what-if ${timeline.key}`);
  const scene = { ...shown, whatIf: line?.move === shown.move ? line.whatIf : null };
  const [game, keepGame] = useKept<PracticeGame>(`practice ${timeline.key}`);
  const practice = useAddress(scene, ownSeat, game !== null);

  if (game !== null && practice.isPractising) {
    return <Practice {...{ timeline, players, titleSet, game }} onChange={keepGame} onLeave={practice.leave} />;
  }

  function show(changes: Partial<Scene>): void {
    const { move, whatIf } = { ...scene, ...changes };

    setShown((before) => ({ ...before, ...changes }));
    // One that was left at another move is dropped too, or stepping up to that move would lead into it.
    if (whatIf !== (line?.whatIf ?? null)) keepLine({ move, whatIf });
  }

  function startPractice(seat: Seat, level: BotLevel, move = scene.move): void {
    keepGame({ move, seat, level, actions: [], tries: 0 });
    practice.enter();
  }

  const header = (
    <>
      <LobbyLink />
      <h1 className="line-clamp-2 text-sm leading-tight sm:text-base">
        {stored ? t('replay.title', { number: stored.number }) : t('replay.importedTitle')}
      </h1>
    </>
  );

  const actions = (
    <>
      {scene.whatIf === null && (
        <PlayFromHere
          position={timeline.rounds[scene.move].position}
          names={names}
          viewpoint={scene.isOpen ? null : scene.seat}
          onStart={startPractice}
        />
      )}
      {game && (
        <Button size="sm" variant="quiet" className="w-full" onClick={practice.enter}>
          {t('replay.practice.resume', { move: game.move })}
        </Button>
      )}
    </>
  );

  return (
    <main>
      <ReplayView
        {...slots}
        panel={
          <>
            <WatchTogether />
            {panel}
          </>
        }
        {...{ subject, scene, header, actions, ownSeat }}
        onTryAgain={(move, seat) => startPractice(seat, 'expert', move)}
        onChange={show}
        tools={
          <>
            {tools}
            <Share />
          </>
        }
      />
    </main>
  );
}
