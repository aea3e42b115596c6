import { chosen, OPTION_NAMES } from './catalogue';
import type { Effects } from './option';
import type { Rules } from './rules';

/** For each kind of effect, those that a rule set turns on. */
export type ActiveEffects = { [Kind in keyof Effects]-?: NonNullable<Effects[Kind]>[] };

const gathered = new WeakMap<Rules, ActiveEffects>();

function gather(rules: Rules): ActiveEffects {
  const all = OPTION_NAMES.flatMap((name) => chosen(rules, name).effects ?? []);

  return {
    shape: all.flatMap((effects) => effects.shape ?? []),
    ties: all.flatMap((effects) => effects.ties ?? []),
    requirement: all.flatMap((effects) => effects.requirement ?? []),
    special: all.flatMap((effects) => effects.special ?? []),
    afterPlay: all.flatMap((effects) => effects.afterPlay ?? []),
    foul: all.flatMap((effects) => effects.foul ?? []),
    afterGoingOut: all.flatMap((effects) => effects.afterGoingOut ?? []),
    cut: all.flatMap((effects) => effects.cut ?? []),
    beforeAnswers: all.flatMap((effects) => effects.beforeAnswers ?? []),
    excusesPass: all.flatMap((effects) => effects.excusesPass ?? []),
  };
}

export function effectsOf(rules: Rules): ActiveEffects {
  const known = gathered.get(rules);
  if (known !== undefined) return known;

  const effects = gather(rules);
  gathered.set(rules, effects);

  return effects;
}
