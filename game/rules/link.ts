import { type NamedRules, readRules } from '../record/read-rules';
import { quoted } from '../record/notation';
import { isRefusal, refuse, type Refusal } from '../refusal';
import { differences } from './describe';

/** Chat apps and mailers add these to the links that pass through them. */
const TRACKING_FIELD = /^(utm_\w+|fbclid|gclid|igshid|mc_[ce]id)$/i;

/** A rule set as a query string: its preset, then only what differs, as in `preset=college&jokers=2`. */
export function writeRulesLink({ preset, rules }: NamedRules): string {
  const changes = differences(rules, preset).map((name) => [name, String(rules[name])]);

  return new URLSearchParams([['preset', preset], ...changes]).toString();
}

export function readRulesLink(query: string): NamedRules | Refusal {
  const fields = [...new URLSearchParams(query)].filter(([key]) => !TRACKING_FIELD.test(key));
  const keys = fields.map(([key]) => key.trim().toLowerCase());

  const repeated = fields.find((_, index) => keys.indexOf(keys[index]) < index);
  if (repeated !== undefined) return refuse('invalid-rules', `${quoted(repeated[0])} is given twice.`);

  const named = readRules(Object.fromEntries(fields));

  // A record's reader names the field "rules", which a link does not have.
  return isRefusal(named) ? { ...named, reason: named.reason.replace(/^rules(\.|: )/, '') } : named;
}
