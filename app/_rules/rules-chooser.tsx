import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_ui/button';
import { Segmented } from '@/app/_ui/segmented';
import type { NamedRules } from '@/game/record/read-rules';
import { differences } from '@/game/rules/describe';
import { type PresetName, PRESETS } from '@/game/rules/presets';
import type { TitleSet } from '@/game/table/title-names';
import { OptionList } from './option-list';
import { PresetPicker } from './preset-picker';
import { RulesBadges } from './rules-badges';

const WAYS = [
  { value: 'presets', label: 'Presets' },
  { value: 'options', label: 'All options' },
] as const;

interface RulesChooserProps extends NamedRules {
  titleSet: TitleSet;
  onChange: (chosen: NamedRules) => void;
}

export function RulesChooser({ preset, rules, titleSet, onChange }: RulesChooserProps): ReactNode {
  const [way, setWay] = useState<(typeof WAYS)[number]['value']>('presets');

  function pick(picked: PresetName): void {
    onChange({ preset: picked, rules: PRESETS[picked].rules });
  }

  return (
    <div className="flex flex-col gap-4">
      <Segmented label="How to choose the rules" hideLabel choices={WAYS} value={way} onChange={setWay} />
      {way === 'presets' && <PresetPicker preset={preset} onPick={pick} />}
      {way === 'options' && (
        <OptionList {...{ preset, rules, titleSet }} onChange={(changed) => onChange({ preset, rules: changed })} />
      )}
      <div role="group" aria-label="Chosen rules" className="flex flex-wrap items-center gap-1.5">
        <RulesBadges {...{ preset, rules, titleSet }} />
        {differences(rules, preset).length > 0 && (
          <Button variant="quiet" size="sm" onClick={() => pick(preset)}>
            Undo the changes
          </Button>
        )}
      </div>
    </div>
  );
}
