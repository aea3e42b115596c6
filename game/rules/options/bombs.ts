import { isSet } from '../../round/play';
import type { Option } from '../option';
import type { Rules } from '../rules';

export const bombs: Option<Rules['bombs']> = {
  title: 'Bombs',
  group: 'Powerful cards',
  choices: [
    { value: 'off', label: 'No bombs', sentence: 'Four of a kind is a set like any other.', absent: true },
    {
      value: 'pairs-and-triples',
      label: 'Bombs on pairs and triples',
      sentence: 'Four or more of a kind is a bomb, which beats any pair or triple.',
      effects: { special: { name: 'a bomb', allows: (play, pile) => isSet(play, 4) && isSet(pile, 2, 3) } },
    },
    {
      value: 'anything',
      label: 'Bombs on anything',
      sentence: 'Four or more of a kind is a bomb, which beats any pile that is not itself four or more of a kind.',
      effects: { special: { name: 'a bomb', allows: (play, pile) => isSet(play, 4) && !isSet(pile, 4) } },
    },
  ],
};
