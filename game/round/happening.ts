import type { Seat } from './position';

export type HappeningKind =
  | 'play'
  | 'pass'
  | 'special'
  | 'revolution'
  | 'jack-back'
  | 'lock'
  | 'unlock'
  | 'skip'
  | 'duty'
  | 'out'
  | 'foul'
  | 'downfall'
  | 'cut'
  | 'trick-won'
  | 'round-over';

export type NameOf = (seat: Seat) => string;

/** Something that an action brought about, with the sentence that explains it. Derived, never stored. */
export interface Happening {
  kind: HappeningKind;
  /** The seat that it happened to. */
  seat: Seat;
  tell: (name: NameOf) => string;
}
