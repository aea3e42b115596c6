import { refuse, type Refusal } from '../refusal';
import { choicesOf, OPTION_NAMES } from '../rules/catalogue';
import { DEFAULT_PRESET, PRESET_NAMES, type PresetName, PRESETS } from '../rules/presets';
import type { Rules } from '../rules/rules';
import { quoted } from './notation';

/** A rule set with the preset that it started from. */
export interface NamedRules {
  preset: PresetName;
  rules: Rules;
}

/** Letter case and outer spaces do not count, and a number or a boolean may come as text. */
export function spells(given: unknown, known: string | number | boolean): boolean {
  return typeof given !== 'object' && String(given).trim().toLowerCase() === String(known).toLowerCase();
}

export function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';

  return String(value);
}

/** Reads a preset plus overrides. */
export function readRules(fields: Record<string, unknown>): NamedRules | Refusal {
  const entries = Object.entries(fields);
  const [, givenPreset = DEFAULT_PRESET] = entries.find(([key]) => spells(key, 'preset')) ?? [];
  const preset = PRESET_NAMES.find((name) => spells(givenPreset, name));
  if (preset === undefined) {
    return refuse('invalid-rules', `rules.preset: ${shown(givenPreset)} is not one of ${PRESET_NAMES.join(', ')}.`);
  }

  let rules = PRESETS[preset].rules;

  for (const [key, given] of entries.filter(([field]) => !spells(field, 'preset'))) {
    const name = OPTION_NAMES.find((option) => spells(key, option));
    if (name === undefined) return refuse('invalid-rules', `rules: there is no option ${quoted(key)}.`);

    const values = choicesOf(name).map((choice) => choice.value);
    const value = values.find((known) => spells(given, known));
    if (value === undefined) {
      return refuse('invalid-rules', `rules.${name}: ${shown(given)} is not one of ${values.join(', ')}.`);
    }

    rules = { ...rules, [name]: value };
  }

  return { preset, rules };
}
