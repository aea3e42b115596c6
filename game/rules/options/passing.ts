import type { Option } from '../option';
import type { Rules } from '../rules';

export const pass: Option<Rules['pass']> = {
  title: 'Passing',
  group: 'Tricks',
  choices: [
    { value: 'sits-out', label: 'A pass sits out', sentence: 'Once you pass, you sit out the rest of the trick.' },
    {
      value: 'may-return',
      label: 'Play after passing',
      sentence: 'After a pass you may play again when the turn comes back.',
      effects: { excusesPass: () => true },
    },
  ],
};

export const leaderMayPass: Option<boolean> = {
  title: 'Passing the lead',
  group: 'Tricks',
  choices: [
    { value: false, label: 'Leader must play', sentence: 'The leader must play something.' },
    { value: true, label: 'Leader may pass', sentence: 'The leader may pass, and the lead then moves left.' },
  ],
};
