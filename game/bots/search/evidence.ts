import { type Card, heldAs, JOKER_RANK, type Rank, rankOf, without } from '../../cards';
import { type Pairing, pairingsOf } from '../../round/exchange';
import type { Seat } from '../../round/position';
import { unplayedCards } from '../../round/public-facts';
import type { SeatView } from '../../round/view';
import { scoreMoves, scores, scoresToChances } from '../instinct/instinct';
import { survey } from '../instinct/outlook';
import { type Board, copyBoard } from '../model/board';
import { addCards, copyHand, countOf, type Hand } from '../model/hand';
import { listed, listMoves } from '../model/list-moves';
import { cardsOf, kindOf, type Move } from '../model/move';
import { boardOf } from '../model/recall';
import { eagerMove } from '../styles/eager';
import { steadyMove } from '../styles/steady';

/** How closely a careful player is thought to follow instinct. */
const CAREFUL_LOOSENESS = 2;
/** The chance of a move that a player's style does not explain at all, so that an odd move rules no hand out. */
const CAREFUL_WHIM = 0.03;
const HABIT_WHIM = 0.02;
const NEARLY_IMPOSSIBLE = 1e-4;

/** What a seat assumes of the other players. */
export interface Assumptions {
  /** How common each style is, before a seat has moved. */
  shares: { eager: number; steady: number; careful: number };
  /** How far careful players will stray from their instinct's first choice from here on. */
  looseness: number;
}

interface Choice {
  board: Board;
  move: Move;
}

/** What a seat has shown of its hand. */
export interface Trail {
  /** The last first. */
  choices: Choice[];
  played: Card[];
  /** Cards that it is known to hold from a trade. */
  known: Card[];
  /** How many more it holds. */
  hidden: number;
}

/** All that one seat can tell of the hands. */
export interface Evidence {
  view: SeatView;
  assumptions: Assumptions;
  board: Board;
  /** By seat. */
  trails: Trail[];
  /** In a set-up position, these are more than the hands hide. */
  unseen: Card[];
  pairings: Pairing[];
}

function cardsHandedTo(other: Seat, { seat, hand, trade }: SeatView): Card[] {
  if (other === seat) return hand;
  if (trade?.receiver === other) return without(trade.tribute, trade.gift ?? []);

  return trade?.payer === other ? (trade.gift ?? []) : [];
}

export function gatherEvidence(view: SeatView, assumptions: Assumptions): Evidence {
  const { position, opening } = view;
  const choices = position.counts.map((): Choice[] => []);
  const board = boardOf(view, (before, seat, move) => choices[seat].unshift({ board: copyBoard(before), move }));

  const trails = choices.map((own, seat): Trail => {
    const played = own.flatMap(({ move }) => cardsOf(move)).map(heldAs);
    const known = without(cardsHandedTo(seat, view), seat === view.seat ? [] : played);
    // A fallen President's cards count as none, but they are still out of everyone else's hands.
    const held = position.fallen === seat ? opening.counts[seat] - played.length : position.counts[seat];

    return { choices: own, played, known, hidden: held - known.length };
  });

  const known = trails.flatMap((trail) => trail.known);

  return {
    view,
    assumptions,
    board,
    trails,
    unseen: without(unplayedCards(view), known),
    pairings: pairingsOf(position.rules, position.previous),
  };
}

/** How well a hand explains what its seat did. */
export interface Fit {
  likelihood: number;
  /** The parts of the likelihood that come from those styles. The rest is careful play. */
  eager: number;
  steady: number;
  /** The hand before its first play. */
  opening: Hand;
}

function carefulChance(board: Board, hand: Hand, move: Move, count: number): number {
  scoresToChances(count, scoreMoves(board, hand, count), CAREFUL_LOOSENESS);
  let chance = 0;

  for (let index = 0; index < count; index++) {
    if (kindOf(listed[index]) === kindOf(move)) chance += scores[index];
  }

  return (1 - CAREFUL_WHIM) * chance + CAREFUL_WHIM / count;
}

/** Takes the seat's plays back one by one, asking at each how likely the move was with the hand that it then had. */
export function fitOf({ trails, assumptions }: Evidence, seat: Seat, held: Hand): Fit {
  const hand = copyHand(held);
  let { eager, steady, careful } = assumptions.shares;

  for (const { board, move } of trails[seat].choices) {
    addCards(hand, move);

    const count = board.turn === seat ? listMoves(board, hand) : 1;
    if (count === 1) continue;

    survey(board, hand);
    careful *= carefulChance(board, hand, move, count);
    if (kindOf(eagerMove(board, count)) !== kindOf(move)) eager *= HABIT_WHIM;
    if (steady > 0 && kindOf(steadyMove(board, hand, count)) !== kindOf(move)) steady *= HABIT_WHIM;
  }

  return { likelihood: eager + steady + careful, eager, steady, opening: hand };
}

function countFrom(hand: Hand, least: Rank): number {
  let count = 0;

  for (let rank = least; rank <= JOKER_RANK; rank++) count += countOf(hand, rank);

  return count;
}

/** The ways in which the receiver's hand could include a tribute that was better than all that the payer kept. */
function possibleTributes(payer: Hand, receiver: Hand, count: number): number {
  const bestKept = payer.jokers > 0 ? JOKER_RANK : 31 - Math.clz32(payer.ranks);
  const better = countFrom(receiver, bestKept);
  let ways = 1;

  for (let taken = 0; taken < count; taken++) ways *= (better - taken) / (taken + 1);

  return ways + CAREFUL_WHIM ** (count - Math.min(better, count - 1));
}

/** How well the opening hands agree with the tributes, which were their payers' best cards. */
export function tradeLikelihood({ view, pairings }: Evidence, fits: readonly Fit[]): number {
  let likelihood = 1;

  for (const { payer, receiver, count } of pairings) {
    if (view.trade?.receiver !== receiver) {
      likelihood *= possibleTributes(fits[payer].opening, fits[receiver].opening, count);
    } else if (receiver === view.seat) {
      likelihood *= NEARLY_IMPOSSIBLE ** countFrom(fits[payer].opening, rankOf(view.trade.tribute[0]) + 1);
    }
  }

  return likelihood;
}
