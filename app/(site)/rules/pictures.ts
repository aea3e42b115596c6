import type { HappeningKind } from '@/game/round/happening';
import type { Example } from '@/game/rules/example';
import type { OptionName, Rules } from '@/game/rules/rules';

/** An example with a caption. A test plays each one through the engine. */
export interface Picture extends Example {
  caption: string;
  /** Where it departs from the default preset. */
  rules?: Partial<Rules>;
  /** What the last action brings about. */
  shows: HappeningKind | 'refused';
}

export const BASIC_PICTURES: Picture[] = [
  {
    caption: 'A higher card beats a lower one, whatever its suit.',
    actions: ['0 play 6S', '1 play JD'],
    shows: 'play',
  },
  { caption: 'A pair is beaten by a higher pair.', actions: ['0 play 5C 5H', '1 play 8D 8S'], shows: 'play' },
  {
    caption: 'One card never beats a pair, not even an ace.',
    actions: ['0 play 5C 5H', '1 play AS'],
    shows: 'refused',
  },
  { caption: 'The same rank is not enough.', actions: ['0 play QC', '1 play QH'], shows: 'refused' },
  {
    caption: 'The 2 is the highest card. By the usual rules here, only a pair of 2s beats a single one.',
    actions: ['0 play 2C', '1 play 2D 2H'],
    shows: 'special',
  },
  { caption: 'Three of a kind needs three of a kind.', actions: ['0 play 4C 4D 4S', '1 play 9C 9H 9S'], shows: 'play' },
];

export const WHOLE_TRICK: Picture = {
  caption:
    'South leads a 4, and the cards climb. Nobody answers North’s king, so the pile is cleared and North leads next.',
  actions: ['0 play 4D', '1 play 7C', '2 play KH', '3 pass', '0 pass', '1 pass'],
  shows: 'trick-won',
};

/** The Scum's hand as dealt, and the cards that cross the table each way. */
export const EXCHANGE = { dealt: ['4C', '6H', '9S', 'JD', 'AC', '2H'], tribute: ['AC', '2H'], gift: ['3D', '5S'] };

export const OPTION_PICTURES: Partial<Record<OptionName, Picture>> = {
  pass: {
    caption: 'West passed on the 7, and still gets to play the king.',
    rules: { pass: 'may-return' },
    actions: ['0 play 7C', '1 pass', '2 play 9D', '3 pass', '0 play JS', '1 play KH'],
    shows: 'play',
  },
  equal: {
    caption: 'West matches the 9, so North is skipped.',
    rules: { equal: 'skips' },
    actions: ['0 play 9C', '1 play 9H'],
    shows: 'skip',
  },
  completion: {
    caption: 'It is West’s turn, but East completes the four 7s, and leads.',
    rules: { completion: 'any-time' },
    actions: ['0 play 7C 7D', '3 play 7H 7S'],
    shows: 'cut',
  },
  runs: {
    caption: 'A run is beaten by a higher one of the same length.',
    rules: { runs: true },
    actions: ['0 play 4H 5H 6H', '1 play 9S TS JS'],
    shows: 'play',
  },
  suitLock: {
    caption: 'Two hearts in a row lock the trick, so the king of spades will not do.',
    rules: { suitLock: true },
    actions: ['0 play 5H', '1 play 9H', '2 play KS'],
    shows: 'refused',
  },
  twos: {
    caption: 'One 2 takes a pair of aces, and clears the pile.',
    rules: { twos: 'trump' },
    actions: ['0 play AC AD', '1 play 2S'],
    shows: 'cut',
  },
  bombs: {
    caption: 'Four 6s go on a pair of kings.',
    rules: { bombs: 'pairs-and-triples' },
    actions: ['0 play KD KS', '1 play 6C 6D 6H 6S'],
    shows: 'special',
  },
  revolution: {
    caption: 'Four 10s turn the order upside down at once, so four 5s beat them.',
    rules: { revolution: 'any-four' },
    actions: ['0 play TC TD TH TS', '1 play 5C 5D 5H 5S'],
    shows: 'play',
  },
  eightCut: {
    caption: 'The 8 ends the trick, and West leads.',
    rules: { eightCut: true },
    actions: ['0 play 5D', '1 play 8C'],
    shows: 'cut',
  },
  jackBack: {
    caption: 'After the jack, a 5 is the stronger card.',
    rules: { jackBack: true },
    actions: ['0 play 9C', '1 play JH', '2 play 5S'],
    shows: 'play',
  },
  spadeThree: {
    caption: 'The lowest spade takes the joker, and the trick.',
    rules: { jokers: 2, spadeThree: true },
    actions: ['0 play JK', '1 play 3S'],
    shows: 'cut',
  },
  goingOut: {
    caption: 'The 10 is West’s last card, so nobody gets to beat it. North leads.',
    rules: { goingOut: 'clears' },
    actions: ['0 play 6D', '1 play TC'],
    goesOut: 1,
    shows: 'cut',
  },
  foulFinish: {
    caption: 'The 2 is West’s last card. The play stands, but West comes last.',
    rules: { foulFinish: true },
    actions: ['0 play KS', '1 play 2D'],
    goesOut: 1,
    shows: 'foul',
  },
  downfall: {
    caption: 'South goes out first with these 7s. West, the President, is out of the round at once.',
    rules: { downfall: true },
    actions: ['0 play 7D 7S'],
    goesOut: 0,
    shows: 'downfall',
  },
  jokers: {
    caption: 'The joker makes a second queen.',
    rules: { jokers: 2 },
    actions: ['0 play TC TH', '1 play QS JK'],
    shows: 'play',
  },
};
