import { type Action, writeAction } from '../../round/action';
import { questionFor } from '../../round/question';
import { waysToGiveBack } from '../give-back';
import type { Board } from '../model/board';
import { actionOf, handFrom, partingAction, singleOf } from '../model/cards';
import { movesOf } from '../model/from-view';
import { addCards, type Hand, removeCards } from '../model/hand';
import type { PackedMove } from '../model/move';
import { POINTS_A_SCORE, rankedMoves } from '../policy/policy';
import { waysToShed } from '../styles/shedding';
import type { Evidence } from './evidence';
import { makeMove } from './playout';

/** What a unit of a hand's worth after giving back is worth, and a unit of burden shed. */
const POINTS_A_WORTH = 1.5;
const POINTS_A_BURDEN = 0.06;

/** How many cards are thought of for the first and second places of a gift or a discard. */
const SHEDDING_WIDTHS = [6, 3];

/** An action to try on guessed deals. */
export interface Candidate {
  action: Action;
  /** How many points better than the others it seems before any search. */
  prior: number;
  make: (board: Board, hands: Hand[]) => void;
}

/** Completes the exchange: this seat gives these cards, and any other giver as Normal would. */
function exchange({ view, board, pairings }: Evidence, hands: Hand[], cards: PackedMove[]): void {
  const { givers } = view.position;

  for (const { payer, receiver, count } of pairings) {
    if (!givers.includes(receiver)) continue;

    for (const card of receiver === view.seat ? cards : waysToGiveBack(hands[receiver], count, board.setup)[0].cards) {
      removeCards(hands[receiver], card);
      addCards(hands[payer], card);
    }
  }
}

export function candidateFor(evidence: Evidence, action: Action, prior = 0): Candidate {
  const { position } = evidence.view;

  if (position.givers.includes(action.seat)) {
    const cards = action.cards.map((card) => singleOf(card, evidence.board.setup.order));

    return { action, prior, make: (_board, hands) => exchange(evidence, hands, cards) };
  }

  const moves = movesOf(evidence.board, action, position.rules);

  return { action, prior, make: (board, hands) => moves.forEach((move) => makeMove(board, hands, action.seat, move)) };
}

type Choice = Pick<Candidate, 'action' | 'prior'>;

function playsOf({ view, board }: Evidence, hand: Hand): Choice[] {
  return rankedMoves(board, hand).map(({ move, score }) => ({
    action: actionOf(view.seat, move, board.setup.order),
    prior: score * POINTS_A_SCORE,
  }));
}

function choicesOf(evidence: Evidence): Choice[] {
  const { view, board } = evidence;
  const { order } = board.setup;
  const hand = handFrom(view.hand, order);
  const question = questionFor(view.position, view.seat);
  if (question === null) return playsOf(evidence, hand);

  const choice = (cards: PackedMove[], prior: number): Choice => ({
    action: partingAction(view.seat, question.verb, cards, order),
    prior,
  });

  return question.kind === 'give-back'
    ? waysToGiveBack(hand, question.most, board.setup).map(({ cards, worth }) => choice(cards, worth * POINTS_A_WORTH))
    : waysToShed(board, hand, SHEDDING_WIDTHS).map(({ cards, burden }) => choice(cards, burden * POINTS_A_BURDEN));
}

/** The awaited seat's real choices, the most promising first. Plays that differ only in suits that lock nothing count as one. */
export function candidatesOf(evidence: Evidence, most: number): Candidate[] {
  const choices = choicesOf(evidence).sort((a, b) => b.prior - a.prior);
  const lines = choices.map(({ action }) => writeAction(action, evidence.view.position.rules.pack));

  return choices
    .filter((_, index) => lines.indexOf(lines[index]) === index)
    .slice(0, most)
    .map(({ action, prior }) => candidateFor(evidence, action, prior));
}

/** Holding back a completion out of turn. It is written as a pass, though the record would have no action. */
export function holdingBack({ view }: Evidence): Candidate {
  return { action: { seat: view.seat, verb: 'pass', cards: [] }, prior: 0, make: () => {} };
}
