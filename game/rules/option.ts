import type { Card } from '../cards';
import type { Refusal } from '../refusal';
import type { Happening } from '../round/happening';
import type { Play } from '../round/play';
import type { Position, Seat } from '../round/position';

/** A play being resolved. Effects read `before`, and replace fields of `after` and of its trick. */
export interface Moment {
  before: Position;
  after: Position;
  seat: Seat;
  play: Play;
  pile: Play | null;
  /** False when the play was legal only as a special play. */
  ordinary: boolean;
  happenings: Happening[];
}

/** Something that an ordinary play on a pile must satisfy. */
export interface Requirement {
  holds: (play: Play, pile: Play, position: Position) => boolean;
  refusal: (play: Play, pile: Play, position: Position) => Refusal;
}

/** A play that is free of every requirement. */
export interface SpecialPlay {
  name: string;
  allows: (play: Play, pile: Play, position: Position) => boolean;
  outOfTurn?: boolean;
}

/** The places where a rule can reach into a round, in the order in which they are reached. */
export interface Effects {
  /** A shape of play besides the set: how to recognise one, and how to list those in a hand. */
  shape?: { read: (cards: readonly Card[]) => Play | null; within: (hand: readonly Card[]) => Iterable<Play> };
  /** Lets a play that is not stronger than the pile count as ordinary. */
  ties?: (play: Play, pile: Play) => boolean;
  requirement?: Requirement;
  special?: SpecialPlay;
  afterPlay?: (moment: Moment) => void;
  /** Names what makes a last play a foul, if anything does. */
  foul?: (play: Play, position: Position) => string | null;
  /** Runs after a player has gone out without a foul. */
  afterGoingOut?: (moment: Moment) => void;
  /** Says why the trick ends at once, if it does. */
  cut?: (moment: Moment) => string | null;
  /** Runs once `after.trick.waiting` holds the seats that may answer. */
  beforeAnswers?: (moment: Moment) => void;
  /** Whether a pass here leaves the player in the trick. */
  excusesPass?: (position: Position) => boolean;
}

export interface Choice<Value> {
  value: Value;
  /** A few words for a switch or a chip, which make sense without the option's title. */
  label: string;
  /** The rule as a plain sentence. */
  sentence: string;
  /** The rule is absent, so a summary of a table's rules can leave the sentence out. */
  absent?: boolean;
  effects?: Effects;
}

export type OptionGroup = 'Dealing' | 'Titles and the exchange' | 'Tricks' | 'Powerful cards' | 'Going out';

export interface Option<Value> {
  title: string;
  group: OptionGroup;
  choices: Choice<Value>[];
}
