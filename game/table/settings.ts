import type { Refusal } from '../refusal';
import { differences } from '../rules/describe';
import { withDefaults } from '../rules/options';
import { DEFAULT_PRESET, type PresetName, PRESETS, type Scoring } from '../rules/presets';
import { MAX_PLAYERS, type Rules } from '../rules/rules';
import { refuse } from './refusals';
import type { TitleChoice } from './title-names';

export const CLOCKS = [0, 15, 30, 60] as const;
export const PACES = ['relaxed', 'normal', 'fast'] as const;
export const MOST_ROUNDS = 50;
export const HIGHEST_TARGET = 100;
export const USUAL_TARGET = 11;
export const LONGEST_PROCLAMATION = 120;

/** The size of a table that fills itself with bots. */
export const USUAL_PLAYERS = 4;

export type Pace = (typeof PACES)[number];

export type Length = { kind: 'rounds'; rounds: number } | { kind: 'target'; points: number } | { kind: 'open' };

export interface Settings {
  visibility: 'public' | 'link';
  /** The host's choice of policy. */
  rated: boolean;
  preset: PresetName;
  rules: Rules;
  seats: number;
  length: Length;
  scoring: Scoring;
  titleSet: TitleChoice;
  /** Seconds for a turn; 0 is off. */
  clock: (typeof CLOCKS)[number];
  /** How long bots and the table wait before they move. */
  pace: Pace;
  /** Hints among friends. A lone person with bots needs no leave. */
  hints: boolean;
  decree: boolean;
  formalAddress: boolean;
  tracker: boolean;
  spectators: boolean;
  /** Whether accounts that programs play may sit. The site's own bots always may. */
  botsWelcome: boolean;
}

export function defaultSettings(preset: PresetName = DEFAULT_PRESET): Settings {
  return {
    visibility: 'public',
    rated: false,
    preset,
    rules: PRESETS[preset].rules,
    seats: MAX_PLAYERS,
    length: { kind: 'rounds', rounds: 5 },
    scoring: PRESETS[preset].scoring,
    titleSet: 'auto',
    clock: 30,
    pace: 'normal',
    hints: false,
    decree: false,
    formalAddress: false,
    tracker: true,
    spectators: true,
    botsWelcome: false,
  };
}

export type BriefSettings = Omit<Settings, 'rules'> & { rules: Partial<Rules> };

/** A setting or an option that these stored settings leave out, or that is newer than they are, has its default. */
export function withDefaultSettings(stored: BriefSettings): Settings {
  return { ...defaultSettings(), ...stored, rules: withDefaults(stored.rules) };
}

function refuseRated({ rules, preset, length, clock, hints, decree, botsWelcome }: Settings): Refusal | null {
  if (differences(rules, preset).length > 0) return refuse.ratedNeedsPreset();
  if (length.kind !== 'rounds') return refuse.ratedNeedsRounds();
  if (clock === 0) return refuse.ratedNeedsClock();
  if (hints) return refuse.ratedNeedsNoHints();
  if (botsWelcome) return refuse.ratedNeedsNoBotAccounts();

  return decree ? refuse.ratedNeedsNoDecree() : null;
}

/** Refuses settings that contradict each other. */
export function refuseSettings(settings: Settings): Refusal | null {
  if (settings.visibility === 'public' && settings.clock === 0) return refuse.publicNeedsClock();
  if (settings.length.kind === 'target' && settings.scoring !== 'points') return refuse.targetNeedsPoints();

  return settings.rated ? refuseRated(settings) : null;
}
