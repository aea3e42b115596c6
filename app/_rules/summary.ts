import type { NamedRules } from '@/game/record/read-rules';
import { differences } from '@/game/rules/describe';
import { PRESETS } from '@/game/rules/presets';
import { describeLength, type Settings } from '@/game/table/settings';

/** "Classic rules", or "Classic rules, changed". */
export function rulesName({ preset, rules }: NamedRules): string {
  return `${PRESETS[preset].title} rules${differences(rules, preset).length > 0 ? ', changed' : ''}`;
}

/** A table's terms in one line. */
export function summaryOf({ rated, preset, rules, length, clock }: Settings): string {
  const facts = [
    rulesName({ preset, rules }),
    describeLength(length),
    clock === 0 ? 'No clock' : `${clock}\u00a0s\u00a0a\u00a0turn`,
  ];

  return (rated ? ['Rated', ...facts] : facts).join(' · ');
}
