import { type Action, splitAction } from './action';
import type { Happening } from './happening';
import { readPlay } from './judge';
import type { Play } from './play';
import type { Position } from './position';
import { openingPosition } from './round';
import { afterPass, afterPlay } from './trick';
import type { RoundView } from './view';

/** One play or pass of a round, with all that it brought about. */
export interface Turn {
  action: Action;
  /** Null for a pass. */
  play: Play | null;
  before: Position;
  after: Position;
  happenings: Happening[];
}

/** Works out the story of a round from public facts alone. */
export function historyOf(view: Pick<RoundView, 'position' | 'opening' | 'actions'>): Turn[] {
  const turns: Turn[] = [];
  let before = openingPosition(view.position, view.opening);

  for (const action of view.actions.map(splitAction)) {
    const play = readPlay(action.cards, before.rules);
    const { position, happenings } =
      play === null ? afterPass(before, action.seat) : afterPlay(before, action.seat, play);

    turns.push({ action, play, before, after: position, happenings });
    before = position;
  }

  return turns;
}
