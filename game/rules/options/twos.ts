import { rankName } from '../../card-names';
import { JOKER_RANK } from '../../cards';
import { isSetOf } from '../../round/play';
import { topRank } from '../../round/position';
import type { Moment, Option, SpecialPlay } from '../option';
import type { Rules } from '../rules';

const pairOnSingle: SpecialPlay = {
  name: 'a pair on a single of the top rank',
  allows: (play, pile, position) => isSetOf(play, topRank(position), 2) && isSetOf(pile, topRank(position), 1),
};

const trump: SpecialPlay = {
  name: 'a trump',
  allows: (play, pile, position) => isSetOf(play, topRank(position), 1) && !isSetOf(pile, JOKER_RANK),
};

function topRankClears({ play, before }: Moment): string | null {
  return isSetOf(play, topRank(before)) ? `${rankName(play.rank)}s clear the pile.` : null;
}

export const twos: Option<Rules['twos']> = {
  title: 'The power of the 2',
  group: 'Powerful cards',
  choices: [
    { value: 'high', label: '2s are just high', sentence: 'The 2 is the highest rank, with no other power.' },
    {
      value: 'pair-beats-single',
      label: 'Two 2s beat one',
      sentence: 'The 2 is the highest rank, and a pair of 2s beats a single 2.',
      effects: { special: pairOnSingle },
    },
    {
      value: 'clear',
      label: '2s clear',
      sentence: 'The 2 is the highest rank, and playing 2s clears the pile at once.',
      effects: { cut: topRankClears },
    },
    {
      value: 'trump',
      label: 'One 2 trumps',
      sentence: 'A single 2 beats any pile but jokers alone, and playing 2s clears the pile at once.',
      effects: { special: trump, cut: topRankClears },
    },
  ],
};
