import type { Option } from '../option';
import type { Rules } from '../rules';

// These options are settings of the deal, which `round/deal` reads.

export const decks: Option<Rules['decks']> = {
  title: 'Decks',
  group: 'Dealing',
  choices: [
    { value: 1, label: 'One deck', sentence: 'The whole of one deck is dealt.' },
    { value: 2, label: 'Two decks', sentence: 'Two decks are shuffled together and dealt.' },
    {
      value: 'auto',
      label: 'Two decks from six',
      sentence: 'One deck is dealt for up to five players, and two from six.',
    },
  ],
};

export const jokers: Option<Rules['jokers']> = {
  title: 'Jokers',
  group: 'Dealing',
  choices: [
    { value: 0, label: 'No jokers', sentence: 'There are no jokers.', absent: true },
    { value: 1, label: 'One joker', sentence: 'The one joker is wild with other cards, and above every rank alone.' },
    {
      value: 2,
      label: 'Two jokers',
      sentence: 'The two jokers are wild with other cards, and above every rank alone.',
    },
  ],
};

export const firstLead: Option<Rules['firstLead']> = {
  title: 'First lead',
  group: 'Dealing',
  choices: [
    {
      value: '3C',
      label: '3 of clubs leads',
      sentence: 'Whoever holds the 3 of clubs leads the first round, with any play.',
    },
    {
      value: '3C-forced',
      label: '3 of clubs must open',
      sentence: 'Whoever holds the 3 of clubs leads the first round, and must play that card.',
    },
    {
      value: '3D',
      label: '3 of diamonds leads',
      sentence: 'Whoever holds the 3 of diamonds leads the first round, with any play.',
    },
    { value: 'dealer', label: 'Dealer leads', sentence: 'The dealer, chosen at random, leads the first round.' },
  ],
};

export const laterLead: Option<Rules['laterLead']> = {
  title: 'Later leads',
  group: 'Dealing',
  choices: [
    { value: 'president', label: 'President leads', sentence: 'The President leads every later round.' },
    { value: 'scum', label: 'Scum leads', sentence: 'The Scum leads every later round.' },
  ],
};

export const seating: Option<Rules['seating']> = {
  title: 'Seating',
  group: 'Dealing',
  choices: [
    { value: 'fixed', label: 'Fixed seats', sentence: 'Everyone keeps their seat from round to round.', absent: true },
    {
      value: 'by-rank',
      label: 'Seats by rank',
      sentence: 'After each round, players change seats into their finishing order.',
    },
  ],
};
