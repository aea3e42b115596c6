import { type Card, heldAs, without } from '../../cards';
import { type Pairing, pairingsOf } from '../../round/exchange';
import type { Seat } from '../../round/position';
import { unplayedCards } from '../../round/public-facts';
import type { SeatView } from '../../round/view';
import { type Board, copyBoard, isShedding, nextAmong } from '../model/board';
import { cardsOf } from '../model/cards';
import { boardOf } from '../model/from-view';
import { type PackedMove, PASS, sizeOf, UNSEEN_CARD } from '../model/move';

/** What a seat assumes of the other players. */
export interface Assumptions {
  /** How common each style is, before a seat has moved. */
  shares: { eager: number; steady: number; careful: number; plain: number };
  /** How far careful players will stray from the policy's first choice from here on. Expert counts itself as one. */
  temperature: number;
}

/** A seat's play or pass, or one card that it gave, discarded or was given, with the board just before. */
export interface Step {
  kind: 'turn' | 'lost' | 'gained';
  board: Board;
  move: PackedMove;
}

/** What a seat has shown of its hand. */
interface SeatHistory {
  /** The last first. */
  steps: Step[];
  /** Cards that it is known to hold, from a trade or a gift. */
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
  histories: SeatHistory[];
  /** In a set-up position, these are more than the hands hide. */
  unseen: Card[];
  pairings: Pairing[];
}

function cardsTradedTo(other: Seat, { trade }: SeatView): Card[] {
  if (trade?.receiver === other) return without(trade.tribute, trade.gift ?? []);

  return trade?.payer === other ? (trade.gift ?? []) : [];
}

function knownAfter(known: Card[], { kind, board, move }: Step): Card[] {
  // A card that leaves unseen could be any of them.
  if (move === UNSEEN_CARD) return kind === 'gained' ? known : [];

  const cards = cardsOf(move, board.setup.order).map(heldAs);

  return kind === 'gained' ? [...known, ...cards] : without(known, cards);
}

function historyOf(view: SeatView, seat: Seat, steps: Step[]): SeatHistory {
  const { position, opening } = view;
  const known = seat === view.seat ? view.hand : steps.reduce(knownAfter, cardsTradedTo(seat, view));
  const change = steps.reduce((cards, { kind, move }) => cards + (kind === 'gained' ? 1 : -sizeOf(move)), 0);
  // A fallen President's cards count as none, but they are still out of everyone else's hands.
  const held = position.fallen === seat ? opening.counts[seat] + change : position.counts[seat];

  return { steps: steps.toReversed(), known, hidden: held - known.length };
}

export function gatherEvidence(view: SeatView, assumptions: Assumptions): Evidence {
  const { position } = view;
  const steps = position.counts.map((): Step[] => []);

  const board = boardOf(view, (before, seat, move) => {
    const step = { board: copyBoard(before), move };

    if (!isShedding(before)) steps[seat].push({ kind: 'turn', ...step });
    else if (move !== PASS) steps[seat].push({ kind: 'lost', ...step });

    if (before.gifts > 0 && move !== PASS) {
      steps[nextAmong(before, before.holders, seat)].push({ kind: 'gained', ...step });
    }
  });

  const histories = steps.map((own, seat) => historyOf(view, seat, own));
  const known = histories.flatMap((history) => history.known);

  return {
    view,
    assumptions,
    board,
    histories,
    unseen: without(unplayedCards(view), known),
    pairings: pairingsOf(position.rules, position.previous),
  };
}
