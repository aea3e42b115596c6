import type { NamedRules } from '@/game/record/read-rules';
import { writeRulesLink } from '@/game/rules/link';

/** The page that creates a table, with these rules filled in. */
export function newTablePath(rules: NamedRules): string {
  return `/new?${writeRulesLink(rules)}`;
}
