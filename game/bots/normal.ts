import type { Action } from '../round/action';
import { cardsOwed } from '../round/judge';
import type { SeatView } from '../round/view';
import { giftsFrom } from './gifts';
import { handFrom } from './model/hand';
import { actionOf, giftAction } from './model/move';
import { boardOf } from './model/recall';
import { moveInStyle, STEADY } from './styles/styles';

/** Plays by rules of thumb, with no looking ahead. */
export function normal(view: SeatView): Action {
  const { position, seat } = view;
  const hand = handFrom(view.hand);

  if (position.givers.includes(seat)) {
    return giftAction(seat, giftsFrom(hand, cardsOwed(position, seat), position.rules)[0].cards);
  }

  return actionOf(seat, moveInStyle(STEADY, boardOf(view), hand));
}
