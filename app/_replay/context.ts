import { createContext, use } from 'react';
import type { TablePlayer } from '@/app/_table/props';
import type { Round } from '@/game/round/round';
import type { TitleSet } from '@/game/table/title-names';
import type { Scene } from '@/game/table/together/scene';
import type { StoredRound } from '@/server/store/results/archive';
import type { Timeline } from './timeline';

/** The round that is replayed, and who played it. */
export interface Subject {
  timeline: Timeline;
  /** Null for an imported round. */
  roundId: string | null;
  /** Left out for an imported round, and at a live table. */
  stored?: StoredRound;
  /** By seat, in the reader's language. */
  names: readonly string[];
  players: readonly TablePlayer[];
  titleSet: TitleSet;
}

/** What every part of a replay can know and do. In a shared replay, everyone sees what the leader does through it. */
export interface ReplayState extends Subject {
  scene: Scene;
  /** The round on show, which in a what-if is not one of the timeline's. */
  round: Round;
  /** The move of the real round that the scene is about. A better line starts one before the move that it mends. */
  realMove: number;
  /** Other people see this replay too. */
  isShared: boolean;
  show: (changes: Partial<Scene>) => void;
  pause: () => void;
  /** Goes to a move of the real round, and stops any playback. */
  goTo: (move: number, changes?: Partial<Scene>) => void;
  /** Plays other actions out on the table, one by one, from a move of the real round. */
  playLine: (move: number, actions: string[], changes?: Partial<Scene>) => void;
}

export const ReplayContext = createContext<ReplayState | null>(null);

export function useReplay(): ReplayState {
  const replay = use(ReplayContext);
  if (replay === null) throw new Error('This belongs inside a ReplayView.');

  return replay;
}
