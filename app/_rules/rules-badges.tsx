import type { ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import type { NamedRules } from '@/game/record/read-rules';
import { differenceLabels } from '@/game/rules/describe';
import { PRESETS } from '@/game/rules/presets';
import { retitle, type TitleSet } from '@/game/table/title-names';

interface RulesBadgesProps extends NamedRules {
  titleSet?: TitleSet;
  /** Differences past this many are only counted. */
  most?: number;
}

/** The preset, then each way in which the rules depart from it. Goes in a wrapping row. */
export function RulesBadges({ preset, rules, titleSet = 'president', most = Infinity }: RulesBadgesProps): ReactNode {
  const labels = differenceLabels(rules, preset).map((label) => retitle(label, titleSet));
  const rest = labels.slice(most);

  return (
    <>
      <Badge tone="accent">{PRESETS[preset].title}</Badge>
      {labels.slice(0, most).map((label) => (
        <Badge key={label} tone="info">
          {label}
        </Badge>
      ))}
      {rest.length > 0 && (
        <Badge tone="info" title={rest.join(', ')}>
          and {rest.length} more
        </Badge>
      )}
    </>
  );
}
