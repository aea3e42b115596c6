import { rankName } from '../../card-names';
import { JOKER_RANK } from '../../cards';
import { isSetOf, type Play } from '../../round/play';
import type { Position } from '../../round/position';
import type { Moment, Option } from '../option';
import type { Rules } from '../rules';

function completes(play: Play, pile: Play, position: Position): boolean {
  if (pile.rank === JOKER_RANK || !isSetOf(pile, play.rank) || play.shape !== 'set') return false;

  const { plays } = position.trick;
  const row = plays.slice(plays.findLastIndex((earlier) => !isSetOf(earlier, play.rank)) + 1);

  return row.reduce((count, earlier) => count + earlier.cards.length, play.cards.length) === 4;
}

function completionClears({ play, pile, before }: Moment): string | null {
  const completed = pile !== null && completes(play, pile, before);

  return completed ? `That completes the four ${rankName(play.rank)}s and clears the pile.` : null;
}

export const completion: Option<Rules['completion']> = {
  title: 'Completing the four',
  group: 'Tricks',
  choices: [
    {
      value: 'off',
      label: 'No completions',
      sentence: 'Completing four of a kind on the pile does nothing.',
      absent: true,
    },
    {
      value: 'in-turn',
      label: 'Complete in turn',
      sentence: 'On your turn you may complete four of the pile’s rank, which clears the pile and gives you the lead.',
      effects: { special: { name: 'a completion', allows: completes }, cut: completionClears },
    },
    {
      value: 'any-time',
      label: 'Complete at any time',
      sentence:
        'Anyone may complete four of the pile’s rank, even out of turn, which clears the pile and takes the lead.',
      effects: { special: { name: 'a completion', allows: completes, outOfTurn: true }, cut: completionClears },
    },
  ],
};
