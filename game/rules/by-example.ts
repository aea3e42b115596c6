import type { NamedRules } from '../record/read-rules';
import { OPTION_NAMES } from './catalogue';
import type { Example } from './example';
import { PRESET_NAMES, type PresetName, PRESETS } from './presets';
import type { Rules } from './rules';

export interface Answer {
  label: string;
  rules: Partial<Rules>;
}

/** Asks about the last play of its example. */
export interface Question extends Example {
  text: string;
  answers: Answer[];
}

export const QUESTIONS: Question[] = [
  {
    text: 'Can a 9 go on a 9?',
    actions: ['0 play 9C', '1 play 9H'],
    answers: [
      { label: 'No, it has to be higher', rules: { equal: 'illegal' } },
      { label: 'Yes, and play goes on as usual', rules: { equal: 'allowed' } },
      { label: 'Yes, and the next player is skipped', rules: { equal: 'skips' } },
      { label: 'Yes, and the next player must match it or pass', rules: { equal: 'match-or-pass' } },
    ],
  },
  {
    text: 'A 2 goes on a king. What is special about a 2?',
    actions: ['0 play KC', '1 play 2H'],
    answers: [
      { label: 'Only that it is the highest rank', rules: { twos: 'high' } },
      { label: 'It is highest, but a pair of 2s can go on it', rules: { twos: 'pair-beats-single' } },
      { label: 'It clears the pile at once', rules: { twos: 'clear' } },
      { label: 'It clears the pile, and one 2 even beats a pair', rules: { twos: 'trump' } },
    ],
  },
  {
    text: 'West passed. Can West play when the turn comes back?',
    actions: ['0 play 7C', '1 pass', '2 play 9D', '3 pass', '0 play JS', '1 play KH'],
    answers: [
      { label: 'No, not until the next trick', rules: { pass: 'sits-out' } },
      { label: 'Yes, a pass is only for one turn', rules: { pass: 'may-return' } },
    ],
  },
  {
    text: 'Can four 6s go on a pair of kings?',
    actions: ['0 play KD KS', '1 play 6C 6D 6H 6S'],
    answers: [
      { label: 'No, a pair needs a pair', rules: { bombs: 'off' } },
      { label: 'Yes, four of a kind beats pairs and triples', rules: { bombs: 'pairs-and-triples' } },
      { label: 'Yes, and it beats single cards too', rules: { bombs: 'anything' } },
    ],
  },
  {
    text: 'Can four 5s go on four 10s?',
    actions: ['0 play TC TD TH TS', '1 play 5C 5D 5H 5S'],
    answers: [
      { label: 'No, low cards never win', rules: { revolution: 'off' } },
      { label: 'No, only four 3s turn the order upside down', rules: { revolution: 'four-threes' } },
      { label: 'Yes, any four of a kind turns the order upside down', rules: { revolution: 'any-four' } },
    ],
  },
  {
    text: 'Can a joker go on an ace?',
    actions: ['0 play AS', '1 play JK'],
    answers: [
      { label: 'No, we leave the jokers in the box', rules: { jokers: 0, spadeThree: false } },
      { label: 'Yes, we play with jokers', rules: { jokers: 2 } },
    ],
  },
  {
    text: 'Can you lead the 5, 6 and 7 of hearts together?',
    actions: ['0 play 5H 6H 7H'],
    answers: [
      { label: 'No, only cards of one rank go together', rules: { runs: false } },
      { label: 'Yes, that is a run', rules: { runs: true } },
    ],
  },
];

export function holdsUnder(answer: Answer, rules: Rules): boolean {
  return OPTION_NAMES.every((name) => !(name in answer.rules) || answer.rules[name] === rules[name]);
}

/** The preset that agrees with the most answers, changed to agree with the rest. Of equals, the plainest. */
export function rulesFrom(answers: readonly Answer[]): NamedRules {
  const agreement = (name: PresetName): number =>
    answers.filter((answer) => holdsUnder(answer, PRESETS[name].rules)).length;
  const [preset] = PRESET_NAMES.toSorted((a, b) => agreement(b) - agreement(a));

  return { preset, rules: answers.reduce((rules, answer) => ({ ...rules, ...answer.rules }), PRESETS[preset].rules) };
}
