import { MAX_PLAYERS, MIN_PLAYERS } from '../../rules/rules';
import { Layout } from '../policy/network';
import { classesBy, LARGEST_SET } from '../policy/reading';

/** By threat: from 0 for a set that nothing beats. A single has a class for each of the first four cards above it. */
export const FINE_WEAKNESS = classesBy([0, 1, 4, 8, 12, 16, 24, 32, 44, 60, 80, 108]);
const FINE_WEAKNESSES = 13;

export const ROUGH_WEAKNESS = classesBy([0, 4, 8, 16, 32, 60]);
/** The rough weakness of a set that the hand does not have. */
export const MISSING = 7;

/** By the threat with the order turned round: how many unseen cards a rank beats. */
export const REACH = classesBy([4, 16, 36, 68]);
const REACHES = 5;

/** A single, a pair, a triple, more, or a run. */
export const RUN_SHAPE = LARGEST_SET;
const SHAPES = RUN_SHAPE + 1;

/** A play that is sure, likely, unlikely or most unlikely to hold the trick; one that cuts; or a pass. */
export const CUTTING = 4;
export const PASSING = 5;
const STANCES = 6;

export const EFFECT = {
  revolution: 0,
  jackBack: 1,
  match: 2,
  matchable: 3,
  reverse: 4,
  skip: 5,
  shed: 6,
  completable: 7,
};

export const JUDGEMENT_LAYOUT = new Layout();
const table = JUDGEMENT_LAYOUT.table.bind(JUDGEMENT_LAYOUT);

/** What is the same for every move of a turn. */
export const TABLE = {
  /** For each opponent: how soon it follows, its cards, and whether it is in the trick, has passed or owns the pile. */
  opponent: table(4, 9, 3),
  /** The players, and those who are out. */
  stakes: table(MAX_PLAYERS - MIN_PLAYERS + 1, MAX_PLAYERS - 1),
  /** What the top rank does, whether a pass is for the whole trick, and whether a pile may be matched. */
  rules: table(4, 2, 2),
  /** Whether there are runs, locks and revolutions. */
  options: table(2, 2, 2),
  /** The unseen jokers, cutting cards, and ranks that could make four. */
  unseen: table(3, 4, 4),
  /** Whether it is, or is up against, a President who falls unless first. */
  downfall: table(2),
};

/** The hand that a move leaves. */
export const HAND = {
  /** For each rank: its size, its weakness and its reach. */
  set: table(LARGEST_SET, FINE_WEAKNESSES, REACHES),
  /** For each rank of two, or more: its weakness as singles. */
  split: table(2, FINE_WEAKNESSES),
  cuttingSet: table(LARGEST_SET, REACHES),
  setInRun: table(3, FINE_WEAKNESSES),
  /** For each rank that turns the order, or lets more cards be shed: its size. */
  powerSet: table(2, 3),
  /** The runs, and the ranks in them. */
  runs: table(2, 4),
  /** The jokers, whether one could be beaten, and whether one makes a run, four of a kind, or both. */
  jokers: table(2, 2, 4),
  /** The 3 of spades, while a joker is unseen. */
  guard: table(1),
  /** Where there are fouls: the ranks that could end the hand cleanly, and the ranks and jokers that could not. */
  exits: table(4, 4),
  /** The cards, and the opponents. */
  field: table(13, 5),
  /** The singles, pairs and larger sets, runs aside. */
  shape: table(6, 4, 3),
  /** The two weakest groups. */
  weakest: table(MISSING + 1, MISSING + 1),
  /** The best single and the best pair. */
  best: table(MISSING + 1, MISSING + 1),
  /** Where suits lock: those in which it holds the best card. */
  topSuits: table(5),
};

/** The trick that a move leaves. */
export const TRICK = {
  /** The stance, and the beatable and unbeatable groups left. */
  plan: table(STANCES, 7, 4),
  /** The play's shape, the risk that it is beaten, and the players who may reply. */
  risk: table(SHAPES, 9, 3),
  /** The shape and weakness of the play. */
  height: table(SHAPES, FINE_WEAKNESSES),
  /** For a pass: the pile's size, the unplayed ranks above it, and the others still to speak. */
  pass: table(3, 5, 3),
  /** The stance, the size on top, and the weakness of the best answer that the hand would have to it. */
  comeback: table(STANCES, 2, MISSING + 1),
  /** The stance, and whether a cutting set could follow, and how far above it lies. */
  cutter: table(STANCES, 3),
  /** The play's size, whether the next player or another could go out on it, and the stance. */
  race: table(3, 2, CUTTING),
  /** Where suits lock: whether they are locked, whether the play is a single, and the hand's best answer in its suits. */
  suits: table(2, 2, 4),
  effect: table(Object.keys(EFFECT).length, 2),
  /** How far the policy puts the move behind its first. */
  gap: table(8),
};
