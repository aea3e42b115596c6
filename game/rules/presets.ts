import type { Rules } from './rules';

export const PRESET_NAMES = ['points', 'classic', 'social-class', 'college', 'french', 'tycoon', 'daifugo'] as const;

export type PresetName = (typeof PRESET_NAMES)[number];

export type Scoring = 'points' | 'titles';

export interface Preset {
  title: string;
  /** One line on who plays this way. */
  blurb: string;
  scoring: Scoring;
  rules: Rules;
}

export const DEFAULT_PRESET: PresetName = 'points';

const POINTS: Rules = {
  decks: 1,
  firstLead: '3C-forced',
  laterLead: 'president',
  seating: 'fixed',
  vicesFrom: 4,
  viceTradeFrom: 6,
  trade: 2,
  pass: 'sits-out',
  leaderMayPass: true,
  goingOut: 'play-on',
  twos: 'pair-beats-single',
  bombs: 'off',
  revolution: 'off',
  equal: 'illegal',
  completion: 'off',
  foulFinish: false,
  jokers: 0,
  runs: false,
  suitLock: false,
  eightCut: false,
  jackBack: false,
  spadeThree: false,
  downfall: false,
};

const TYCOON: Rules = {
  ...POINTS,
  firstLead: '3D',
  laterLead: 'scum',
  viceTradeFrom: 4,
  leaderMayPass: false,
  twos: 'high',
  revolution: 'any-four',
  jokers: 2,
  eightCut: true,
  spadeThree: true,
  downfall: true,
};

export const PRESETS: Record<PresetName, Preset> = {
  points: {
    title: 'Points',
    blurb: 'For newcomers and score-keepers: few rules, and points every round.',
    scoring: 'points',
    rules: POINTS,
  },
  classic: {
    title: 'Classic',
    blurb: 'For the kitchen table: change seats by rank, with bombs and a rare revolution.',
    scoring: 'titles',
    rules: {
      ...POINTS,
      decks: 'auto',
      firstLead: '3C',
      seating: 'by-rank',
      vicesFrom: 5,
      viceTradeFrom: 4,
      twos: 'high',
      bombs: 'pairs-and-triples',
      revolution: 'four-threes',
    },
  },
  'social-class': {
    title: 'Social Class',
    blurb: 'For those who play for the titles: one 2 beats anything, and the Scum leads.',
    scoring: 'titles',
    rules: { ...POINTS, firstLead: 'dealer', laterLead: 'scum', viceTradeFrom: 4, goingOut: 'clears', twos: 'trump' },
  },
  college: {
    title: 'College',
    blurb: 'As in North American dorms: matching skips, and fours are slapped down out of turn.',
    scoring: 'points',
    rules: {
      ...POINTS,
      decks: 'auto',
      firstLead: '3C',
      seating: 'by-rank',
      viceTradeFrom: 4,
      pass: 'may-return',
      leaderMayPass: false,
      twos: 'trump',
      equal: 'skips',
      completion: 'any-time',
      foulFinish: true,
    },
  },
  french: {
    title: 'French',
    blurb: 'As played in France: match or pass, 2s clear, and never finish on one.',
    scoring: 'points',
    rules: {
      ...POINTS,
      firstLead: 'dealer',
      laterLead: 'scum',
      viceTradeFrom: 4,
      leaderMayPass: false,
      twos: 'clear',
      equal: 'match-or-pass',
      completion: 'in-turn',
      foulFinish: true,
    },
  },
  tycoon: {
    title: 'Tycoon',
    blurb: 'As video gamers know it: jokers, 8s that cut, and a President who can fall.',
    scoring: 'points',
    rules: TYCOON,
  },
  daifugo: {
    title: 'Daifugō',
    blurb: 'As played in Japan: all of Tycoon, with runs, suit locks and foul finishes.',
    scoring: 'points',
    rules: { ...TYCOON, foulFinish: true, runs: true, suitLock: true },
  },
};
