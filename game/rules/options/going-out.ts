import type { Option } from '../option';
import type { Rules } from '../rules';

export const goingOut: Option<Rules['goingOut']> = {
  title: 'A last play',
  group: 'Going out',
  choices: [
    {
      value: 'play-on',
      label: 'Play on after going out',
      sentence: 'A player’s last cards can be beaten like any others.',
    },
    {
      value: 'clears',
      label: 'Going out clears',
      sentence: 'A player’s last cards clear the pile, and the next player leads.',
      effects: { cut: ({ after, seat }) => (after.counts[seat] === 0 ? 'Going out clears the pile.' : null) },
    },
  ],
};
