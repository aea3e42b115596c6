import { effectsOf } from '../rules/effects';
import type { Moment } from '../rules/option';
import type { Happening } from './happening';
import { foulIn, isOrdinary, specialPlayFor } from './judge';
import { type Play, playName } from './play';
import { isOver, leftOf, newTrick, pileOf, type Position, type Seat, startingAt } from './position';

/** Where a legal action leads. It needs no hands, so anyone who sees the table can work it out. */
export interface Step {
  position: Position;
  happenings: Happening[];
}

function endTrick(position: Position, winner: Seat, happenings: Happening[]): Step {
  const waiting = startingAt(position.turnOrder, winner).filter((seat) => position.counts[seat] > 0);
  const [leader] = waiting;

  happenings.push({
    kind: 'trick-won',
    seat: winner,
    tell: (name) =>
      leader === winner ? `The trick and the lead go to ${name(winner)}.` : `The lead passes to ${name(leader)}.`,
  });

  return { position: { ...position, trick: newTrick(position.trick.number + 1, waiting) }, happenings };
}

function layDown(before: Position, seat: Seat, play: Play): Moment {
  const ordinary = isOrdinary(before, seat, play);
  const special = ordinary ? undefined : specialPlayFor(before, seat, play);
  const plays = [...before.trick.plays, { ...play, seat }];
  const after: Position = {
    ...before,
    counts: before.counts.with(seat, before.counts[seat] - play.cards.length),
    mustInclude: null,
    trick: { ...before.trick, plays, waiting: [], passed: [], duty: false },
  };

  const happenings: Happening[] = [{ kind: 'play', seat, tell: (name) => `${name(seat)} played ${playName(play)}.` }];
  if (special !== undefined) happenings.push({ kind: 'special', seat, tell: () => `That is ${special.name}.` });

  return { before, after, seat, play, pile: pileOf(before), ordinary, happenings };
}

function goOut(moment: Moment): void {
  const { before, after, seat, play, happenings } = moment;
  const foul = foulIn(before, seat, play);

  if (foul !== null) {
    after.fouled = [...after.fouled, seat];
    happenings.push({
      kind: 'foul',
      seat,
      tell: (name) => `${name(seat)} finished on ${foul}: a foul, for the worst place left.`,
    });
    return;
  }

  after.out = [...after.out, seat];
  happenings.push({ kind: 'out', seat, tell: (name) => `${name(seat)} went out.` });

  for (const effect of effectsOf(before.rules).afterGoingOut) effect(moment);
}

export function afterPlay(position: Position, seat: Seat, play: Play): Step {
  const effects = effectsOf(position.rules);
  const moment = layDown(position, seat, play);
  const { after, happenings } = moment;

  for (const effect of effects.afterPlay) effect(moment);
  if (after.counts[seat] === 0) goOut(moment);

  if (isOver(after)) {
    happenings.push({ kind: 'round-over', seat, tell: () => 'The round is over.' });
    return { position: after, happenings };
  }

  const cut = effects.cut.reduce<string | null>((found, effect) => found ?? effect(moment), null);
  if (cut !== null) {
    happenings.push({ kind: 'cut', seat, tell: () => cut });
    return endTrick(after, seat, happenings);
  }

  const mayAnswer = (other: Seat): boolean =>
    other !== seat && after.counts[other] > 0 && !after.trick.sittingOut.includes(other);
  after.trick.waiting = leftOf(after.turnOrder, seat).filter(mayAnswer);
  for (const effect of effects.beforeAnswers) effect(moment);

  return after.trick.waiting.length === 0 ? endTrick(after, seat, happenings) : { position: after, happenings };
}

export function afterPass(position: Position, seat: Seat): Step {
  const { trick } = position;
  const happenings: Happening[] = [{ kind: 'pass', seat, tell: (name) => `${name(seat)} passed.` }];

  const pile = pileOf(position);
  const waiting = trick.waiting.slice(1);
  if (pile !== null && waiting.length === 0) return endTrick(position, pile.seat, happenings);

  const excused = effectsOf(position.rules).excusesPass.some((excuses) => excuses(position));
  const sittingOut = excused ? trick.sittingOut : [...trick.sittingOut, seat];
  const passed = [...trick.passed, seat];

  return { position: { ...position, trick: { ...trick, waiting, passed, sittingOut, duty: false } }, happenings };
}
