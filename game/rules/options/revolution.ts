import { THREE, TWO } from '../../cards';
import { isSet } from '../../round/play';
import { isReversed } from '../../round/position';
import type { Effects, Moment, Option } from '../option';
import type { Rules } from '../rules';

function flipsWhen(flips: (moment: Moment) => boolean): Effects {
  return {
    afterPlay(moment) {
      if (!flips(moment)) return;

      const { after, seat, happenings } = moment;
      after.revolution = !after.revolution;

      const headline = after.revolution ? 'Revolution!' : 'Counter-revolution!';
      const order = isReversed(after) ? 'Low cards now beat high ones.' : 'High cards beat low ones again.';
      happenings.push({ kind: 'revolution', seat, tell: () => `${headline} ${order}` });
    },
  };
}

function isFourThrees({ play, before }: Moment): boolean {
  return isSet(play, 4) && (play.rank === THREE || (before.revolution && play.rank === TWO));
}

function isAnyFour({ play }: Moment): boolean {
  return play.cards.length >= (play.shape === 'set' ? 4 : 5);
}

export const revolution: Option<Rules['revolution']> = {
  title: 'Revolution',
  group: 'Powerful cards',
  choices: [
    { value: 'off', label: 'No revolution', sentence: 'There are no revolutions.', absent: true },
    {
      value: 'four-threes',
      label: 'Revolution on four 3s',
      sentence: 'Four 3s reverse the order of ranks for the round, until four 2s or four more 3s turn it back.',
      effects: flipsWhen(isFourThrees),
    },
    {
      value: 'any-four',
      label: 'Revolution on any four',
      sentence:
        'Any four of a kind, or a run of five, reverses the order of ranks until the round ends or it happens again.',
      effects: flipsWhen(isAnyFour),
    },
  ],
};
