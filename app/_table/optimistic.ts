import { without } from '@/game/cards';
import { isRefusal } from '@/game/refusal';
import { type Action, splitAction, writeAction } from '@/game/round/action';
import { judgeGift, judgePass, judgePlay } from '@/game/round/judge';
import { afterPass, afterPlay } from '@/game/round/trick';
import type { RoundView } from '@/game/round/view';

/** An action on its way to the server, and the point in the round at which it left. */
export interface Sent {
  action: Action;
  actions: number;
  trick: number;
}

function afterGift(view: RoundView, { seat, cards }: Action): RoundView | null {
  const { position, trade, hand } = view;
  if (trade === null || judgeGift(position, seat, hand, cards) !== null) return null;

  const counts = position.counts
    .with(seat, position.counts[seat] - cards.length)
    .with(trade.payer, position.counts[trade.payer] + cards.length);
  const givers = position.givers.filter((giver) => giver !== seat);

  return {
    ...view,
    position: { ...position, counts, givers },
    hand: without(hand, cards),
    trade: { ...trade, gift: cards },
  };
}

/** The view as it will be once the action is taken. Null when it already has been, or no longer can be. */
export function foresee(view: RoundView, sent: Sent): RoundView | null {
  const { position, hand } = view;
  const { seat, verb, cards } = sent.action;
  if (verb === 'give') return afterGift(view, sent.action);

  // A completion out of turn outlasts other players' passes, and nothing else.
  const overtaken = view.actions
    .slice(sent.actions)
    .map(splitAction)
    .some((since) => since.verb !== 'pass' || since.seat === seat);
  if (overtaken || position.trick.number !== sent.trick) return null;

  const actions = [...view.actions, writeAction(sent.action)];
  if (verb === 'pass') {
    return judgePass(position, seat) === null
      ? { ...view, actions, position: afterPass(position, seat).position }
      : null;
  }

  const play = judgePlay(position, seat, hand, cards);

  return isRefusal(play)
    ? null
    : { ...view, actions, position: afterPlay(position, seat, play).position, hand: without(hand, cards) };
}
