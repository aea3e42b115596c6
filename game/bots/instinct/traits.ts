import { GRADES } from './outlook';

/** A table of weights with up to four sides, laid out flat from `start`. */
export interface Trait {
  start: number;
  size: number;
  second: number;
  third: number;
  fourth: number;
}

/** A lead or an answer that is sure, likely or unlikely to hold the trick; or a pass. */
export const STANCES = 7;

const LEAD_OR_ANSWER = 2;

let weightCount = 0;

function trait(first: number, second = 1, third = 1, fourth = 1): Trait {
  const start = weightCount;
  weightCount += first * second * third * fourth;

  return { start, size: weightCount - start, second, third, fourth };
}

/** Everything that instinct notices about a move. Its score is the sum of one weight from each table that applies. */
export const TRAITS = {
  /** The stance, and the weak, strong and unbeatable groups left afterwards. */
  plan: trait(STANCES, 6, 3, 4),
  /** The stance, the groups left, and the shortest hand against it. */
  pace: trait(STANCES, 8, 5),
  /** The stance, the opponents, and the longest hand against it. */
  field: trait(STANCES, 4, 5),
  /** The size and grade of the set given up, and whether it is heads-up. */
  spend: trait(LEAD_OR_ANSWER, 4, GRADES, 2),
  /** The size played, the cards of its rank left behind, and their grade as singles. */
  split: trait(LEAD_OR_ANSWER, 2, 3, GRADES),
  /** The ranks held below it and above it. */
  order: trait(LEAD_OR_ANSWER, 5, 5),
  /** The size, and the grade of the best set of that size with which to come back. */
  cover: trait(LEAD_OR_ANSWER, 3, GRADES + 1),
  /** The shortest hand against it, the size, and the grade. */
  race: trait(LEAD_OR_ANSWER, 5, 3, GRADES / 2),
  /** For an answer: the players who may still reply, and the grade. */
  hold: trait(4, GRADES),
  /** For a pass: the cards of the pile's owner, the pile's size, the players still to speak, and whether it sits out. */
  pass: trait(6, 4, 3, 2),
  /** Jokers alone, in a set or in a run, and the cards left. */
  jokers: trait(LEAD_OR_ANSWER, 3, 5),
  /** The groups left that could end the hand cleanly, and those that would be a foul. */
  exits: trait(4, 4),
  /** How much of the hand left is low, and so gains by a revolution. */
  revolution: trait(7),
  /** The groups that a run uses up, those that it breaks, and how high it starts. */
  run: trait(LEAD_OR_ANSWER, 5, 4, 3),
  /** The size of a set that takes a card from a run. */
  breaksRun: trait(LEAD_OR_ANSWER, 3),
  /** A play of another size than the pile, a match, a suit lock, an 8 that cuts, the 3 of spades spent. */
  flourish: trait(LEAD_OR_ANSWER, 5),
};

export type TraitName = keyof typeof TRAITS;

export const WEIGHT_COUNT = weightCount;
