import { EIGHT, JOKER_RANK, type Rank, THREE, TWO } from '../../cards';
import { packFor } from '../../round/deal';
import { leftOf, type Position, type Seat } from '../../round/position';
import { POINTS, titleAt } from '../../round/titles';
import type { Rules } from '../../rules/rules';
import { copyHand, type Hand, handFrom } from './hand';
import { type Bag, countBits, type Move, PASS, type Ranks, singleOf } from './move';

/** A set of seats, one bit each. */
export type Seats = number;

export const NOBODY: Seat = -1;

const NINE: Rank = EIGHT + 1;

/** What stays the same all round. */
export interface Setting {
  rules: Rules;
  /** By seat: the next in turn order. */
  left: Seat[];
  /** By place. */
  points: number[];
  president: Seat;
}

/** The search's own `Position`, changed in place. A property test holds it equal to `game/round`. */
export interface Board {
  setting: Setting;
  counts: number[];
  /** The pack, less every card played. */
  unplayed: Hand;
  holders: Seats;
  /** `NOBODY` once the round is over. */
  turn: Seat;
  waiting: Seats;
  sittingOut: Seats;
  /** `PASS` while there is no pile. */
  pile: Move;
  owner: Seat;
  /** The cards in the unbroken row of sets of one rank on top of the trick. */
  row: number;
  lock: Bag;
  duty: boolean;
  jackBack: boolean;
  revolution: boolean;
  mustInclude: Move;
  /** By seat: the place, or `NOBODY` until it is settled. */
  places: number[];
  outs: number;
  fouls: number;
  fallen: Seat;
}

const packs = new Map<number, Hand>();

function wholePack(rules: Rules, players: number): Hand {
  const pack = packFor(rules, players);
  const known = packs.get(pack.length) ?? handFrom(pack);
  packs.set(pack.length, known);

  return copyHand(known);
}

/** Takes the position before the first play. */
export function openingBoard({ rules, previous, turnOrder, counts, trick, mustInclude }: Position): Board {
  const players = counts.length;
  const everyone = (1 << players) - 1;

  return {
    setting: {
      rules,
      left: counts.map((_, seat) => leftOf(turnOrder, seat)[0]),
      points: counts.map((_, place) => POINTS[titleAt(place, players, rules)]),
      president: previous?.[0] ?? NOBODY,
    },
    counts: counts.slice(),
    unplayed: wholePack(rules, players),
    holders: everyone,
    turn: trick.waiting[0],
    waiting: everyone,
    sittingOut: 0,
    pile: PASS,
    owner: NOBODY,
    row: 0,
    lock: 0,
    duty: false,
    jackBack: false,
    revolution: false,
    mustInclude: mustInclude === null ? PASS : singleOf(mustInclude),
    places: counts.map(() => NOBODY),
    outs: 0,
    fouls: 0,
    fallen: NOBODY,
  };
}

export function copyBoard(board: Board): Board {
  return { ...board, counts: board.counts.slice(), unplayed: copyHand(board.unplayed), places: board.places.slice() };
}

export function orderIsReversed(board: Board): boolean {
  return board.revolution !== board.jackBack;
}

export function topRankOn(board: Board): Rank {
  return orderIsReversed(board) ? THREE : TWO;
}

/** The ranks that beat this one, jokers aside. */
export function ranksAbove(rank: Rank, reversed: boolean): Ranks {
  if (rank === JOKER_RANK) return 0;

  return reversed ? (1 << rank) - 1 : (1 << JOKER_RANK) - (2 << rank);
}

/** How many more of these ranks a revolution would lift than lower. */
export function revolutionGain({ revolution }: Board, ranks: Ranks): number {
  return countBits(ranks & ranksAbove(NINE, !revolution)) - countBits(ranks & ranksAbove(NINE, revolution));
}

/** The ranks that would make a last play a foul, where there are fouls. */
export function foulRanks(rules: Rules, top: Rank): Ranks {
  return (1 << top) | (rules.eightCut ? 1 << EIGHT : 0);
}

/** The first of these seats on the left of that one. There must be one. */
export function nextAmong(board: Board, seats: Seats, seat: Seat): Seat {
  const { left } = board.setting;
  let next = left[seat];

  while ((seats & (1 << next)) === 0) next = left[next];

  return next;
}
