import { listed, SUIT_NAMES } from '../../card-names';
import { type Suit, suitOf } from '../../cards';
import { refuse } from '../../refusal';
import type { Play } from '../../round/play';
import type { Moment, Option, Requirement } from '../option';

/** A joker in a set has no suit, so it adds none. */
function suitsOf(play: Play): Suit[] {
  return play.cards.flatMap((card) => suitOf(card) ?? []).sort();
}

function fits(play: Play, lock: readonly Suit[]): boolean {
  const open = [...lock];

  return suitsOf(play).every((suit) => open.includes(suit) && open.splice(open.indexOf(suit), 1));
}

export function lockName(lock: readonly Suit[]): string {
  return listed([...new Set(lock)].map((suit) => SUIT_NAMES[suit]));
}

const followLock: Requirement = {
  holds: (play, _pile, { trick }) => trick.lock === null || fits(play, trick.lock),
  refusal: (_play, _pile, { trick }) => refuse('suit-lock', `This trick is locked to ${lockName(trick.lock ?? [])}.`),
};

function lockOrLift({ after, seat, play, pile, ordinary, happenings }: Moment): void {
  const { trick } = after;

  if (!ordinary && trick.lock !== null) {
    trick.lock = null;
    happenings.push({ kind: 'unlock', seat, tell: () => 'That lifts the suit lock.' });
  }
  if (!ordinary || pile === null || trick.lock !== null) return;

  const suits = suitsOf(play);
  if (suits.length < play.cards.length || suits.join() !== suitsOf(pile).join()) return;

  trick.lock = suits;
  happenings.push({
    kind: 'lock',
    seat,
    tell: (name) => `${name(seat)} followed suit, so the trick is locked to ${lockName(suits)}.`,
  });
}

export const suitLock: Option<boolean> = {
  title: 'Suit lock',
  group: 'Tricks',
  choices: [
    { value: false, label: 'No suit lock', sentence: 'Suits never matter.', absent: true },
    {
      value: true,
      label: 'Suit lock',
      sentence: 'When a play repeats the suits of the pile, the rest of the trick must follow those suits.',
      effects: { requirement: followLock, afterPlay: lockOrLift },
    },
  ],
};
