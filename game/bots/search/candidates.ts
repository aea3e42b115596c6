import type { Action } from '../../round/action';
import { cardsOwed, readPlay } from '../../round/judge';
import { giftsFrom } from '../gifts';
import { scoreMoves, scores } from '../instinct/instinct';
import { survey } from '../instinct/outlook';
import type { Board } from '../model/board';
import { addCards, type Hand, handFrom, removeCards } from '../model/hand';
import { listed, listMoves } from '../model/list-moves';
import { actionOf, giftAction, type Move, moveOf, singleOf } from '../model/move';
import type { Evidence } from './evidence';
import { makeMove } from './playout';

/** What a unit of instinct's score is worth, and a unit of a hand's worth after a gift. */
const POINTS_A_SCORE = 0.04;
const POINTS_A_WORTH = 1.5;

/** An action to try on guessed deals. */
export interface Candidate {
  action: Action;
  /** How many points better than the others it seems before any search. */
  hunch: number;
  make: (board: Board, hands: Hand[]) => void;
}

/** Completes the exchange: this seat gives these cards, and any other giver as Normal would. */
function exchange({ view, pairings }: Evidence, hands: Hand[], cards: Move[]): void {
  const { givers, rules } = view.position;

  for (const { payer, receiver, count } of pairings) {
    if (!givers.includes(receiver)) continue;

    for (const card of receiver === view.seat ? cards : giftsFrom(hands[receiver], count, rules)[0].cards) {
      removeCards(hands[receiver], card);
      addCards(hands[payer], card);
    }
  }
}

export function candidateFor(evidence: Evidence, action: Action, hunch = 0): Candidate {
  if (action.verb === 'give') {
    const cards = action.cards.map(singleOf);

    return { action, hunch, make: (_board, hands) => exchange(evidence, hands, cards) };
  }

  const move = moveOf(readPlay(action.cards, evidence.view.position.rules));

  return { action, hunch, make: (board, hands) => makeMove(board, hands, move) };
}

/** The awaited seat's real choices, the most promising first. Plays that differ only in their suits count as one. */
export function candidatesOf(evidence: Evidence, most: number): Candidate[] {
  const { position, seat } = evidence.view;
  const hand = handFrom(evidence.view.hand);

  if (position.givers.includes(seat)) {
    return giftsFrom(hand, cardsOwed(position, seat), position.rules)
      .slice(0, most)
      .map(({ cards, worth }) => candidateFor(evidence, giftAction(seat, cards), worth * POINTS_A_WORTH));
  }

  const count = listMoves(evidence.board, hand);
  survey(evidence.board, hand);
  scoreMoves(evidence.board, hand, count);

  return Array.from(listed.subarray(0, count), (move, index) => ({ move, score: scores[index] }))
    .sort((a, b) => b.score - a.score)
    .slice(0, most)
    .map(({ move, score }) => candidateFor(evidence, actionOf(seat, move), score * POINTS_A_SCORE));
}
