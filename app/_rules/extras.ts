/** The settings of a table that are on or off. */
export const EXTRAS = {
  decree: {
    title: 'Decree',
    sentence: 'Before each deal the President may change one rule for that round, or make a proclamation.',
  },
  formalAddress: {
    title: 'Formal address',
    sentence: 'In chat the Scum must call everyone by their title, or earn a forfeit. It changes no score.',
  },
  tracker: { title: 'Card tracker', sentence: 'Players can look up which cards have been played.' },
  spectators: { title: 'Spectators', sentence: 'Others can watch. They never see a hand.' },
};

export const EXTRA_NAMES = Object.keys(EXTRAS) as (keyof typeof EXTRAS)[];

export const RATED_TERMS =
  'For members, on an unchanged preset, with a fixed number of rounds, a clock and no decree. Leaving counts as last place.';
