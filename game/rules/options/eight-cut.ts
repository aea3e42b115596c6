import { EIGHT } from '../../cards';
import { holdsRank } from '../../round/play';
import type { Option } from '../option';

export const eightCut: Option<boolean> = {
  title: 'Eight-cut',
  group: 'Powerful cards',
  choices: [
    { value: false, label: 'No eight-cut', sentence: 'The 8 has no special power.', absent: true },
    {
      value: true,
      label: '8s cut',
      sentence: 'A play that holds an 8 ends the trick at once. It must still beat the pile.',
      effects: { cut: ({ play }) => (holdsRank(play, EIGHT) ? 'An 8 cuts the trick short.' : null) },
    },
  ],
};
