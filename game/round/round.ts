import { type Card, sortCards, without } from '../cards';
import { isRefusal, refuse, type Refusal } from '../refusal';
import { type Action, writeAction } from './action';
import { type Deal, firstLeadOf, type Lead, turnOrderOf } from './deal';
import { handOver, type Trade, tradesOf } from './exchange';
import { judgeGift, judgePass, judgePlay } from './judge';
import { newTrick, type Position, type Seat, startingAt } from './position';
import { afterPass, afterPlay } from './trick';

/** A round with its secrets. Only `viewOf` may hand parts of it to a player. */
export interface Round {
  position: Position;
  dealer: Seat;
  dealt: Card[][];
  /** A fallen President's hand stays here, face down, while the position counts it as empty. */
  hands: Card[][];
  trades: Trade[];
  /** Every action so far, in the record's plain form. */
  actions: string[];
}

/** What everyone knows of the start of play, once the exchange is done. */
export interface Opening extends Lead {
  counts: number[];
}

export function dealOf({ position, dealer, dealt }: Round): Deal {
  return { rules: position.rules, previous: position.previous, dealer, hands: dealt };
}

export function openingOf(deal: Deal): Opening {
  return { ...firstLeadOf(deal), counts: deal.hands.map((hand) => hand.length) };
}

export function openingPosition({ rules, previous }: Pick<Deal, 'rules' | 'previous'>, opening: Opening): Position {
  const turnOrder = turnOrderOf(rules, opening.counts.length, previous);

  return {
    rules,
    previous,
    turnOrder,
    counts: opening.counts,
    givers: [],
    mustInclude: opening.mustInclude,
    trick: newTrick(1, startingAt(turnOrder, opening.leader)),
    revolution: false,
    out: [],
    fouled: [],
    fallen: null,
  };
}

/** Starts a round from its deal, and pays the tribute. */
export function startRound(deal: Deal): Round {
  const dealt = deal.hands.map(sortCards);
  const trades = tradesOf(deal);
  const hands = trades.reduce((held, trade) => handOver(held, trade.tribute, trade.payer, trade.receiver), dealt);
  const position: Position = {
    ...openingPosition(deal, openingOf(deal)),
    counts: hands.map((hand) => hand.length),
    givers: trades.map((trade) => trade.receiver).sort((a, b) => a - b),
  };

  return { position, dealer: deal.dealer, dealt, hands, trades, actions: [] };
}

export function handOf(round: Round, seat: Seat): Card[] {
  return round.position.fallen === seat ? [] : round.hands[seat];
}

function give(round: Round, { seat, cards }: Action): Round | Refusal {
  const refusal = judgeGift(round.position, seat, round.hands[seat], cards);
  if (refusal !== null) return refusal;

  const index = round.trades.findIndex((trade) => trade.receiver === seat);
  const trade = { ...round.trades[index], gift: sortCards(cards) };
  const hands = handOver(round.hands, cards, seat, trade.payer);
  const position = {
    ...round.position,
    counts: hands.map((hand) => hand.length),
    givers: round.position.givers.filter((giver) => giver !== seat),
  };

  return { ...round, position, hands, trades: round.trades.with(index, trade) };
}

function play(round: Round, { seat, cards }: Action): Round | Refusal {
  const judged = judgePlay(round.position, seat, handOf(round, seat), cards);
  if (isRefusal(judged)) return judged;

  const { position } = afterPlay(round.position, seat, judged);

  return { ...round, position, hands: round.hands.with(seat, without(round.hands[seat], cards)) };
}

function pass(round: Round, { seat }: Action): Round | Refusal {
  return judgePass(round.position, seat) ?? { ...round, position: afterPass(round.position, seat).position };
}

const VERBS = { give, play, pass };

/** The round after an action, or why the action is illegal. The round given is never changed. */
export function act(round: Round, action: Action): Round | Refusal {
  if (round.hands[action.seat] === undefined) return refuse('no-such-seat', `There is no seat ${action.seat}.`);

  const next = VERBS[action.verb](round, action);

  return isRefusal(next) ? next : { ...next, actions: [...round.actions, writeAction(action)] };
}
