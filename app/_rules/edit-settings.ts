import type { NamedRules } from '@/game/record/read-rules';
import { PRESETS } from '@/game/rules/presets';
import { defaultSettings, type Settings } from '@/game/table/settings';

/** Makes a change, and moves whatever would contradict it out of its way. Chosen rules are never thrown away for it. */
export function withChange(settings: Settings, change: Partial<Settings>): Settings {
  const usual = defaultSettings(settings.preset);
  const next = { ...settings, ...change };

  if (change.rated) {
    next.decree = false;
    if (next.length.kind !== 'rounds') next.length = usual.length;
  }
  if (next.clock === 0 && (change.rated || next.visibility === 'public')) next.clock = usual.clock;

  if (next.length.kind === 'target' && next.scoring === 'titles') {
    if (change.scoring === undefined) next.scoring = 'points';
    else next.length = usual.length;
  }

  return next;
}

/** Another preset brings its own way of scoring, unless the series runs to a target. */
export function withRules(settings: Settings, { preset, rules }: NamedRules): Settings {
  const keepsScoring = preset === settings.preset || settings.length.kind === 'target';

  return { ...settings, preset, rules, scoring: keepsScoring ? settings.scoring : PRESETS[preset].scoring };
}
