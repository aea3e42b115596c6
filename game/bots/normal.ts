import type { Random } from '../random';
import type { Action } from '../round/action';
import { cardsOwed } from '../round/judge';
import type { SeatView } from '../round/view';
import { giftsFrom } from './gifts';
import { drawnByInstinct } from './instinct/instinct';
import { handFrom } from './model/hand';
import { actionOf } from './model/move';
import { boardOf } from './model/recall';
import { giftAction } from './search/candidates';

/** Normal varies its play among moves that score nearly alike. */
export const NORMAL_LOOSENESS = 1;

/** Plays on instinct, with no looking ahead. */
export function normal(view: SeatView, random: Random): Action {
  const { position, seat } = view;
  const hand = handFrom(view.hand);

  if (position.givers.includes(seat))
    return giftAction(seat, giftsFrom(hand, cardsOwed(position, seat), position.rules)[0].cards);

  return actionOf(seat, drawnByInstinct(boardOf(view), hand, NORMAL_LOOSENESS, random));
}
