import { rankName } from '../../card-names';
import { EIGHT } from '../../cards';
import { holdsJoker, holdsRank, type Play } from '../../round/play';
import { type Position, topRank } from '../../round/position';
import type { Option } from '../option';

function foul(play: Play, position: Position): string | null {
  if (holdsRank(play, topRank(position))) return `a ${rankName(topRank(position))}`;
  if (holdsJoker(play)) return 'a joker';
  if (position.rules.eightCut && holdsRank(play, EIGHT)) return 'an 8';

  return null;
}

export const foulFinish: Option<boolean> = {
  title: 'Foul finish',
  group: 'Going out',
  choices: [
    { value: false, label: 'Finish on anything', sentence: 'You may go out on any card.', absent: true },
    {
      value: true,
      label: 'Foul finishes',
      sentence: 'Going out on the top rank, a joker or an 8 that cuts is a foul, and takes the worst place left.',
      effects: { foul },
    },
  ],
};
