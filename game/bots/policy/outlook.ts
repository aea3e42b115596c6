import type { Seat } from '../../round/position';
import { MAX_PLAYERS } from '../../rules/rules';
import stored from '../learned/outlook.json';
import { type Board, nextAmong, NOBODY } from '../model/board';
import type { Hand } from '../model/hand';
import { countBits, lowestBit } from '../model/move';
import { type Style, STYLES } from '../styles/styles';
import { beatableIn, groups, middlingIn, strongIn, unbeatableIn, weakIn } from './groups';
import { Features, Layout, Network } from './network';
import { WEAKNESSES } from './reading';
import { describeSituation, situation, SITUATION_FEATURES } from './situation';

const { min } = Math;

const layout = new Layout(SITUATION_FEATURES);

const TABLES = {
  /** The turns until its own, and its style. */
  seat: layout.table(5, STYLES.length),
  /** Whether it leads, and its beatable and unbeatable groups. */
  plan: layout.table(2, 8, 4),
  /** Its weak, middling and strong groups. */
  groups: layout.table(6, 4, 4),
  /** The weakness of its best single and of its best pair. */
  best: layout.table(WEAKNESSES + 1, WEAKNESSES + 1),
};

/** Rates a hand at the start of a trick. Of two seats, the odds that one finishes first are e to the difference. */
export const outlook = new Network(layout, stored);

/** Filled by `ratingOf`, beside the `situation`. */
export const seatFeatures = new Features();

/** By seat. Filled by `rateHands`. */
const ratings = new Float64Array(MAX_PLAYERS);

const chancesOfPlaces = new Float64Array(MAX_PLAYERS + 1);

export function ratingOf(board: Board, hand: Hand, seat: Seat, style: Style): number {
  let turns = 0;
  for (let other = board.turn; other !== seat; turns++) other = nextAmong(board, board.holders, other);

  describeSituation(board, hand, seat);

  const { tally, best } = groups;

  seatFeatures.length = 0;
  seatFeatures.note(TABLES.seat, min(turns, 4), style);
  seatFeatures.note(TABLES.plan, min(turns, 1), min(beatableIn(tally), 7), min(unbeatableIn(tally), 3));
  seatFeatures.note(TABLES.groups, min(weakIn(tally), 5), min(middlingIn(tally), 3), min(strongIn(tally), 3));
  seatFeatures.note(TABLES.best, best[1], best[2]);
  outlook.consider(situation);

  return outlook.valueOf(seatFeatures);
}

/** Only at the start of a trick. */
export function rateHands(board: Board, hands: readonly Hand[], styles: readonly Style[]): void {
  for (let left = board.holders; left !== 0; left &= left - 1) {
    const seat = lowestBit(left);

    ratings[seat] = ratingOf(board, hands[seat], seat, styles[seat]);
  }
}

export function chanceOfLeading(seat: Seat, other: Seat): number {
  return 1 / (1 + Math.exp(ratings[other] - ratings[seat]));
}

/** After `rateHands`: the chance that so many of those with cards finish before this one. Good until the next call. */
export function chancesOfTrailing(board: Board, seat: Seat): Float64Array {
  const rivals = board.holders & ~(1 << seat);
  chancesOfPlaces.fill(0);
  chancesOfPlaces[0] = 1;

  for (let left = rivals; left !== 0; left &= left - 1) {
    const ahead = chanceOfLeading(seat, lowestBit(left));

    for (let behind = countBits(rivals & ~left); behind >= 0; behind--) {
      chancesOfPlaces[behind + 1] += chancesOfPlaces[behind] * (1 - ahead);
      chancesOfPlaces[behind] *= ahead;
    }
  }

  return chancesOfPlaces;
}

/** The points that a seat can expect, after `rateHands`. */
export function expectedPoints(board: Board, seat: Seat): number {
  const { points } = board.setup;
  if (board.places[seat] !== NOBODY) return points[board.places[seat]];
  if (board.fallen === seat) return points[points.length - 1 - board.fouls];

  const chances = chancesOfTrailing(board, seat);
  let expected = 0;

  for (let behind = countBits(board.holders & ~(1 << seat)); behind >= 0; behind--) {
    expected += chances[behind] * points[board.outs + behind];
  }

  return expected;
}
