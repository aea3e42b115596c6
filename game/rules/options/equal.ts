import { rankName } from '../../card-names';
import { refuse } from '../../refusal';
import { isEqualTo, type Play, playName } from '../../round/play';
import type { Moment, Option, Requirement } from '../option';
import type { Rules } from '../rules';

function wasMatched({ play, pile, ordinary, after }: Moment): boolean {
  return ordinary && pile !== null && isEqualTo(play, pile) && after.trick.waiting.length > 0;
}

function matched(play: Play): string {
  return `matched the ${rankName(play.rank)}${play.cards.length > 1 ? 's' : ''}`;
}

function skipNext(moment: Moment): void {
  if (!wasMatched(moment)) return;

  const { after, seat, play, happenings } = moment;
  const [skipped, ...rest] = after.trick.waiting;
  after.trick.waiting = rest;

  happenings.push({
    kind: 'skip',
    seat: skipped,
    tell: (name) => `${name(seat)} ${matched(play)}, so ${name(skipped)} is skipped.`,
  });
}

function imposeDuty(moment: Moment): void {
  if (!wasMatched(moment)) return;

  const { after, seat, play, happenings } = moment;
  const [bound] = after.trick.waiting;
  after.trick.duty = true;

  happenings.push({
    kind: 'duty',
    seat: bound,
    tell: (name) => `${name(seat)} ${matched(play)}, so ${name(bound)} must match or pass.`,
  });
}

const dutyToMatch: Requirement = {
  holds: (play, pile, position) => !position.trick.duty || isEqualTo(play, pile),
  refusal: (_play, pile) =>
    refuse('duty-to-match', `The pile was matched, so you must play ${playName(pile)} or pass.`),
};

export const equal: Option<Rules['equal']> = {
  title: 'Equal plays',
  group: 'Tricks',
  choices: [
    { value: 'illegal', label: 'Must play higher', sentence: 'A play must beat the pile: an equal rank will not do.' },
    {
      value: 'allowed',
      label: 'Equal plays allowed',
      sentence: 'You may match the pile’s rank instead of beating it.',
      effects: { ties: isEqualTo },
    },
    {
      value: 'skips',
      label: 'Matching skips',
      sentence: 'You may match the pile’s rank, which skips the next player.',
      effects: { ties: isEqualTo, beforeAnswers: skipNext },
    },
    {
      value: 'match-or-pass',
      label: 'Match or pass',
      sentence: 'You may match the pile’s rank. The next player must then match it too, or pass without sitting out.',
      effects: {
        ties: isEqualTo,
        requirement: dutyToMatch,
        beforeAnswers: imposeDuty,
        excusesPass: (position) => position.trick.duty,
      },
    },
  ],
};
