import { useMemo } from 'react';
import { roundsOfLine } from '@/game/table/together/what-if';
import type { Scene } from '@/game/table/together/scene';
import type { ReplayState, Subject } from './context';
import { chaptersOf } from './timeline';
import { type Playback, useStepping } from './use-playback';

/** What a scene shows of a round, and the ways to change it. */
export function useScene(
  subject: Subject,
  scene: Scene,
  show: ReplayState['show'],
): Omit<ReplayState, 'isShared' | 'realMove'> & { playback: Playback } {
  const { timeline } = subject;
  const { move, whatIf } = scene;
  const line = whatIf?.actions;

  const { rounds, chapters } = useMemo(() => {
    if (line === undefined) return timeline;

    const played = roundsOfLine(timeline.rounds[move], line);

    return { rounds: played, chapters: chaptersOf(played) };
  }, [timeline, move, line]);

  const at = whatIf === null ? move : Math.min(whatIf.step, rounds.length - 1);
  const playback = useStepping(at, chapters, (step) =>
    show(whatIf === null ? { move: step, pointer: null } : { whatIf: { ...whatIf, step }, pointer: null }),
  );

  return {
    ...subject,
    scene,
    round: rounds[at],
    playback,
    show,
    pause: () => playback.setPlaying(false),
    goTo(wanted, changes) {
      playback.setPlaying(false);
      show({ move: wanted, whatIf: null, pointer: null, ...changes });
    },
    playLine(from, actions, changes) {
      playback.setPlaying(true);
      show({ move: from, whatIf: { actions, step: 0 }, pointer: null, ...changes });
    },
  };
}
