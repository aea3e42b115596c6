import type { BotLevel, StandIn } from '../record/record';
import type { Round } from '../round/round';
import type { Title } from '../round/titles';
import { MAX_PLAYERS, type OptionName, type OptionValue } from '../rules/rules';
import type { PresetName } from '../rules/presets';
import type { Settings } from './settings';

/** One of a table's eight places. A round numbers only those dealt in, and calls them seats. */
export type Chair = number;

/** A user's id, or `bot:N` for a bot. */
export type PlayerId = string;

export type Phase = 'gathering' | 'decree' | 'exchange' | 'play' | 'between' | 'over';

export interface Identity {
  id: PlayerId;
  name: string;
  /** Equal for names that could pass for each other. */
  nameKey: string;
  guest: boolean;
}

export interface Person extends Identity {
  kind: 'person';
  /** Orders people by when they came, which decides who hosts. */
  arrival: number;
  present: boolean;
  sittingOut: boolean;
  /** A bot plays for them until they are back. */
  minded: boolean;
  /** Turns in a row on which the clock ran out. */
  misses: number;
  /** Wants the next deal, or the rematch. */
  ready: boolean;
}

export interface Bot {
  kind: 'bot';
  id: PlayerId;
  name: string;
  level: BotLevel;
}

export type Occupant = Person | Bot;

/** A person who takes over a bot's chair when this round ends. */
export interface Claim {
  chair: Chair;
  person: Person;
}

export interface Player {
  id: PlayerId;
  name: string;
  /** Null for a person. */
  level: BotLevel | null;
}

export interface Standing extends Player {
  points: number;
  rounds: number;
  /** Counts from 0. Null for those who missed the last round. */
  lastPlace: number | null;
  /** From the last round that they did play. */
  lastTitle: Title | null;
  /** Left, or missed a deal, since they were last dealt in. */
  away: boolean;
  /** In a rated series: 1 for the first to leave it, 2 for the next, and null for those who stayed. */
  desertion: number | null;
  forfeits: number;
}

export interface Series {
  id: string;
  /** False when the table is unrated, or a moderator stopped the series. */
  rated: boolean;
  roundsPlayed: number;
  lastRoundCalled: boolean;
  standings: Standing[];
  /** The order that titles follow: the last finishing order, as people have since come and gone. */
  ranking: PlayerId[];
}

export type Decree =
  | { kind: 'none' }
  | { kind: 'option'; option: OptionName; value: OptionValue }
  | { kind: 'proclamation'; text: string };

/** The round under way, or the one just finished. */
export interface Dealt {
  id: string;
  /** Counts from 1 in each series. */
  number: number;
  preset: PresetName;
  /** By seat: who was dealt the hand, and so takes its result. */
  players: (Player & { chair: Chair })[];
  decree: Decree;
  standIns: StandIn[];
  round: Round;
}

/** The match's `G`. */
export interface Table {
  phase: Phase;
  settings: Settings;
  /** A table of bots for spectators, where nobody can sit. */
  exhibition: boolean;
  closed: boolean;
  chairs: (Occupant | null)[];
  claims: Claim[];
  /** Those whom the host has removed. */
  removed: PlayerId[];
  series: Series | null;
  dealt: Dealt | null;
  /** Made in the decree phase, for the coming deal. */
  decree: Decree | null;
  /** Counts the people and bots who have ever sat down. */
  arrivals: number;
  /** Counts the rounds ever dealt. */
  deals: number;
  /** Rises when every clock is to start afresh. */
  clockEpoch: number;
}

export function newTable(settings: Settings, exhibition = false): Table {
  return {
    phase: 'gathering',
    settings,
    exhibition,
    closed: false,
    chairs: Array<null>(MAX_PLAYERS).fill(null),
    claims: [],
    removed: [],
    series: null,
    dealt: null,
    decree: null,
    arrivals: 0,
    deals: 0,
    clockEpoch: 0,
  };
}
