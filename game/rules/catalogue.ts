import type { Choice, Option, OptionGroup } from './option';
import { bombs } from './options/bombs';
import { completion } from './options/completion';
import { decks, firstLead, jokers, laterLead, seating } from './options/dealing';
import { downfall } from './options/downfall';
import { eightCut } from './options/eight-cut';
import { equal } from './options/equal';
import { trade, vicesFrom, viceTradeFrom } from './options/exchange';
import { foulFinish } from './options/foul-finish';
import { goingOut } from './options/going-out';
import { jackBack } from './options/jack-back';
import { leaderMayPass, pass } from './options/passing';
import { revolution } from './options/revolution';
import { runs } from './options/runs';
import { spadeThree } from './options/spade-three';
import { suitLock } from './options/suit-lock';
import { twos } from './options/twos';
import type { OptionName, OptionValue, Rules } from './rules';

/** Every option. Effects of one kind run in this order. */
export const OPTIONS: { [Name in OptionName]: Option<Rules[Name]> } = {
  decks,
  firstLead,
  laterLead,
  seating,
  vicesFrom,
  viceTradeFrom,
  trade,
  pass,
  leaderMayPass,
  goingOut,
  twos,
  bombs,
  revolution,
  equal,
  completion,
  foulFinish,
  jokers,
  runs,
  suitLock,
  eightCut,
  jackBack,
  spadeThree,
  downfall,
};

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

export const OPTION_GROUPS: OptionGroup[] = [
  'Tricks',
  'Powerful cards',
  'Going out',
  'Titles and the exchange',
  'Dealing',
];

/** The options of play, which a decree may change because they do not touch the deal. */
export const DECREE_OPTIONS: OptionName[] = OPTION_NAMES.slice(OPTION_NAMES.indexOf('pass')).filter(
  (name) => name !== 'jokers',
);

export function choicesOf(name: OptionName): Choice<OptionValue>[] {
  return OPTIONS[name].choices;
}

export function findChoice(name: OptionName, value: unknown): Choice<OptionValue> | undefined {
  return choicesOf(name).find((choice) => choice.value === value);
}

export function chosen(rules: Rules, name: OptionName): Choice<OptionValue> {
  const choice = findChoice(name, rules[name]);
  if (choice === undefined) throw new Error(`The option ${name} has no value ${String(rules[name])}.`);

  return choice;
}
