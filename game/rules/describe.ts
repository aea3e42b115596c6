import { chosen, OPTION_GROUPS, OPTION_NAMES, OPTIONS } from './catalogue';
import type { OptionGroup } from './option';
import { type PresetName, PRESETS } from './presets';
import type { OptionName, Rules } from './rules';

export function optionsIn(group: OptionGroup): OptionName[] {
  return OPTION_NAMES.filter((name) => OPTIONS[name].group === group);
}

/** The options in which a rule set departs from a preset. */
export function differences(rules: Rules, preset: PresetName): OptionName[] {
  return OPTION_NAMES.filter((name) => rules[name] !== PRESETS[preset].rules[name]);
}

/** The departures from a preset, a few words each. */
export function differenceLabels(rules: Rules, preset: PresetName): string[] {
  return differences(rules, preset).map((name) => chosen(rules, name).label);
}

export interface RuleParagraph {
  group: OptionGroup;
  sentences: string[];
}

/** A rule set in plain sentences, without the rules that it does not use. */
export function describeRules(rules: Rules): RuleParagraph[] {
  return OPTION_GROUPS.map((group) => {
    const choices = optionsIn(group).map((name) => chosen(rules, name));

    return { group, sentences: choices.filter((choice) => !choice.absent).map((choice) => choice.sentence) };
  });
}
