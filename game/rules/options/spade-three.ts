import { JOKER_RANK } from '../../cards';
import { isSetOf, type Play } from '../../round/play';
import type { Option } from '../option';

function beatsLoneJoker(play: Play, pile: Play | null): boolean {
  return pile !== null && isSetOf(pile, JOKER_RANK, 1) && play.cards.length === 1 && play.cards[0] === '3S';
}

export const spadeThree: Option<boolean> = {
  title: 'The 3 of spades',
  group: 'Powerful cards',
  choices: [
    { value: false, label: 'Plain 3 of spades', sentence: 'The 3 of spades has no special power.', absent: true },
    {
      value: true,
      label: '3 of spades beats a joker',
      sentence: 'The 3 of spades beats a lone joker, and ends the trick.',
      effects: {
        special: { name: 'the 3 of spades on a joker', allows: beatsLoneJoker },
        cut: ({ play, pile }) =>
          beatsLoneJoker(play, pile) ? 'The 3 of spades beats the joker and clears the pile.' : null,
      },
    },
  ],
};
