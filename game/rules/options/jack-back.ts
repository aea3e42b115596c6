import { JACK } from '../../cards';
import { holdsRank } from '../../round/play';
import { isReversed } from '../../round/position';
import type { Moment, Option } from '../option';

function flipOnJack({ after, seat, play, happenings }: Moment): void {
  if (!holdsRank(play, JACK)) return;

  after.trick.jackBack = !after.trick.jackBack;

  const winners = isReversed(after) ? 'low' : 'high';
  happenings.push({
    kind: 'jack-back',
    seat,
    tell: () => `A jack turns the order round: ${winners} cards win this trick.`,
  });
}

export const jackBack: Option<boolean> = {
  title: 'Jack-back',
  group: 'Powerful cards',
  choices: [
    { value: false, label: 'No jack-back', sentence: 'The jack has no special power.', absent: true },
    {
      value: true,
      label: 'Jack-back',
      sentence: 'A play that holds a jack reverses the order of ranks until the trick ends.',
      effects: { afterPlay: flipOnJack },
    },
  ],
};
