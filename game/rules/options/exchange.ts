import type { Option } from '../option';
import type { Rules } from '../rules';

// These options are settings that `round/titles` and `round/exchange` read.

export const vicesFrom: Option<Rules['vicesFrom']> = {
  title: 'Vices',
  group: 'Titles and the exchange',
  choices: [
    {
      value: 4,
      label: 'Vices from four',
      sentence: 'With four or more players there is a Vice President and a Vice Scum.',
    },
    {
      value: 5,
      label: 'Vices from five',
      sentence: 'With five or more players there is a Vice President and a Vice Scum.',
    },
  ],
};

export const viceTradeFrom: Option<Rules['viceTradeFrom']> = {
  title: 'Trade between vices',
  group: 'Titles and the exchange',
  choices: [
    {
      value: 4,
      label: 'Vices always trade',
      sentence: 'Where the President trades two cards or more, the Vice President and Vice Scum trade one.',
    },
    {
      value: 6,
      label: 'Vices trade from six',
      sentence: 'With six or more players, where the President trades two cards or more, the vices trade one.',
    },
  ],
};

export const trade: Option<Rules['trade']> = {
  title: 'Cards traded',
  group: 'Titles and the exchange',
  choices: [
    { value: 0, label: 'No exchange', sentence: 'No cards change hands between rounds.' },
    {
      value: 1,
      label: 'Trade one card',
      sentence: 'The Scum’s best card goes to the President, who gives any one back.',
    },
    {
      value: 2,
      label: 'Trade two cards',
      sentence: 'The Scum’s two best cards go to the President, who gives any two back.',
    },
    {
      value: 3,
      label: 'Trade three cards',
      sentence: 'The Scum’s three best cards go to the President, who gives any three back.',
    },
  ],
};
