import { differences } from '@/game/rules/describe';
import { PRESETS } from '@/game/rules/presets';
import { describeLength, type Settings } from '@/game/table/settings';

/** A table's terms in one line. */
export function summaryOf({ rated, preset, rules, length, clock }: Settings): string {
  const game = `${PRESETS[preset].title} rules${differences(rules, preset).length > 0 ? ', changed' : ''}`;
  const facts = [game, describeLength(length), clock === 0 ? 'No clock' : `${clock}\u00a0s a turn`];

  return (rated ? ['Rated', ...facts] : facts).join(' · ');
}
