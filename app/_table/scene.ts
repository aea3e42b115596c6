import { placeName } from '@/app/_ui/wording';
import type { Happening, HappeningKind } from '@/game/round/happening';
import type { Turn } from '@/game/round/history';
import { isOver, type Played, type Position, type Seat } from '@/game/round/position';
import { finishingOrder } from '@/game/round/titles';
import type { SeatTag } from './props';

export interface WonTrick {
  number: number;
  plays: Played[];
  winner: Seat;
}

export function happened(turn: Turn | undefined, kind: HappeningKind): Happening | undefined {
  return turn?.happenings.find((happening) => happening.kind === kind);
}

/** A great moment of the round, which gets a ribbon and a tune. */
export function occasionOf(turn: Turn): 'revolution' | 'crowning' | null {
  if (turn.before.out.length === 0 && turn.after.out.length > 0) return 'crowning';

  return happened(turn, 'revolution') ? 'revolution' : null;
}

/** The position has already forgotten it, but the table still has to show it and sweep it away. */
export function lastWonTrick(turns: readonly Turn[]): WonTrick | null {
  const turn = turns.findLast((each) => happened(each, 'trick-won'));
  const won = happened(turn, 'trick-won');
  if (turn === undefined || won === undefined) return null;

  const { number, plays } = turn.before.trick;

  return { number, plays: turn.play === null ? plays : [...plays, { ...turn.play, seat: won.seat }], winner: won.seat };
}

export function hasFinished(position: Position, seat: Seat): boolean {
  return position.givers.length === 0 && (position.counts[seat] === 0 || isOver(position));
}

function finishTag(position: Position, seat: Seat): SeatTag {
  if (position.fallen === seat) return { text: 'Fallen', tone: 'alarm' };
  if (position.fouled.includes(seat)) return { text: 'Foul', tone: 'alarm' };

  return { text: placeName(finishingOrder(position).indexOf(seat)), tone: 'brass' };
}

/** `lingering` is while a won trick is still on show, and with it who passed. */
export function tagOf(position: Position, turns: readonly Turn[], seat: Seat, lingering: boolean): SeatTag | null {
  if (position.givers.includes(seat)) return { text: 'Choosing', tone: 'plain' };
  if (hasFinished(position, seat)) return finishTag(position, seat);

  const last = turns.at(-1);
  const { trick } = lingering && last ? last.before : position;
  const lastPlay = turns.findLast((turn) => turn.play !== null && turn.before.trick.number === trick.number);
  const justPassed = lingering && happened(last, 'pass')?.seat === seat;

  if (lingering && happened(last, 'trick-won')?.seat === seat) return { text: 'Won', tone: 'brass' };
  if (justPassed || trick.passed.includes(seat) || trick.sittingOut.includes(seat)) {
    return { text: 'Passed', tone: 'plain' };
  }
  if (happened(lastPlay, 'skip')?.seat === seat) return { text: 'Skipped', tone: 'alarm' };

  return !lingering && trick.duty && trick.waiting[0] === seat ? { text: 'Must match', tone: 'alarm' } : null;
}

/** The last thing done. A pass that settles nothing leaves the play before it in view, so that its effects can be read. */
export function latestTurns(turns: readonly Turn[]): Turn[] {
  const last = turns.at(-1);
  if (last === undefined) return [];
  if (last.play !== null || happened(last, 'trick-won')) return [last];

  const play = turns.findLast((turn) => turn.play !== null && turn.after.trick.number === last.after.trick.number);

  return play === undefined || happened(play, 'trick-won') ? [last] : [play, last];
}
