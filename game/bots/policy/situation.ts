import type { Seat } from '../../round/position';
import { type Board, foulRanks, nextAmong, type Seats } from '../model/board';
import { copiesOf, type Hand } from '../model/hand';
import { BAG_SIZES, countBits, lowestBit, PASS } from '../model/move';
import type { PackRank } from '../model/pack-order';
import { group, groups } from './groups';
import { Features, Layout } from './network';
import { classesBy, LARGEST_SET, read, reading, reversedThreatTo, threatTo, WEAKNESS, WEAKNESSES } from './reading';

const { min } = Math;

/** By a number of cards: none, 1, 2, 3, 4, up to 6, up to 9, more. */
export const LENGTH = classesBy([0, 1, 2, 3, 4, 6, 9]);
export const LENGTHS = 8;

/** By the threat with the order turned round: how many piles a set could be played on. */
const REACH = classesBy([8, 28]);

const TWOS = { high: 0, 'pair-beats-single': 1, clear: 2, trump: 3 };

const layout = new Layout();

const TABLES = {
  /** For each rank held: its size, its weakness and its reach. */
  set: layout.table(LARGEST_SET, WEAKNESSES, 3),
  /** The same for a rank that cuts, and for one with a card in a run. */
  cuttingSet: layout.table(LARGEST_SET, WEAKNESSES),
  setInRun: layout.table(3, WEAKNESSES),
  /** For each rank that lets more cards be shed: its size. */
  sheddingSet: layout.table(LARGEST_SET),
  /** The jokers held, whether one could be beaten, and whether it would be a foul to end on. */
  jokers: layout.table(2, 2, 2),
  /** The 3 of spades, while a joker is unseen. */
  guard: layout.table(1),
  /** Where there are fouls: the ranks that could end the hand cleanly, and those that could not. */
  exits: layout.table(4, 4),
  /** The cards held, and the opponents. */
  field: layout.table(13, 5),
  /** The shortest and the longest hand against it. */
  extremes: layout.table(LENGTHS, LENGTHS),
  /** The hands of the next player and of the one before. */
  neighbours: layout.table(LENGTHS, LENGTHS),
  /** What the top rank does, whether a pass is for the whole trick, and whether a pile may be matched. */
  rules: layout.table(4, 2, 2),
  /** Whether it is, or is up against, a President who falls unless first. */
  downfall: layout.table(2),
};

export const SITUATION_FEATURES = layout.size;

/** Filled by `describeSituation`. */
export const situation = new Features();

/** The last of these seats before the turn comes back to that one. */
export function previousAmong({ left, setup }: Board, seats: Seats, seat: Seat): Seat {
  const right = left === setup.clockwise ? setup.anticlockwise : setup.clockwise;
  let previous = right[seat];

  while ((seats & (1 << previous)) === 0) previous = right[previous];

  return previous;
}

function noteSet({ setup }: Board, hand: Hand, rank: PackRank): void {
  const size = min(BAG_SIZES[hand.bags[rank]], LARGEST_SET);
  const weakness = WEAKNESS[threatTo(rank, size)];
  const bit = 1 << rank;

  if ((groups.inRuns & bit) !== 0) situation.note(TABLES.setInRun, min(size, 3) - 1, weakness);
  else if ((reading.cutting & bit) !== 0) situation.note(TABLES.cuttingSet, size - 1, weakness);
  else situation.note(TABLES.set, size - 1, weakness, REACH[reversedThreatTo(rank, 1)]);

  if (((setup.giving | setup.discarding) & bit) !== 0) situation.note(TABLES.sheddingSet, size - 1);
}

function noteHand(board: Board, hand: Hand): void {
  const { rules, spadeThree } = board.setup;
  const guards = spadeThree !== PASS && copiesOf(hand, spadeThree) > 0;

  for (let left = hand.ranks; left !== 0; left &= left - 1) noteSet(board, hand, lowestBit(left));

  if (guards && reading.unseenJokers > 0) situation.note(TABLES.guard, 0);
  if (hand.jokers > 0) {
    const isBeaten = spadeThree !== PASS && !guards && copiesOf(board.unplayed, spadeThree) > 0;

    situation.note(TABLES.jokers, min(hand.jokers, 2) - 1, Number(isBeaten), Number(rules.foulFinish));
  }
  if (rules.foulFinish) {
    const fouls = foulRanks(board.setup, board.revolution);

    situation.note(TABLES.exits, min(countBits(hand.ranks & ~fouls), 3), min(countBits(hand.ranks & fouls), 3));
  }
}

/** Reads a seat's hand and the table, apart from the trick, and fills `situation`. */
export function describeSituation(board: Board, hand: Hand, seat: Seat): void {
  const { counts, holders } = board;
  const { rules, president } = board.setup;
  const next = counts[nextAmong(board, holders, seat)];
  const previous = counts[previousAmong(board, holders, seat)];

  read(board, hand, seat);
  group(board, hand);
  situation.length = 0;

  noteHand(board, hand);
  situation.note(TABLES.field, min(counts[seat], 13) - 1, min(reading.opponents, 5) - 1);
  situation.note(TABLES.extremes, LENGTH[reading.shortestHand], LENGTH[reading.longestHand]);
  situation.note(TABLES.neighbours, LENGTH[next], LENGTH[previous]);
  situation.note(TABLES.rules, TWOS[rules.twos], Number(rules.pass === 'sits-out'), Number(rules.equal !== 'illegal'));
  if (rules.downfall && board.outs === 0 && president >= 0) situation.note(TABLES.downfall, Number(seat === president));
}
