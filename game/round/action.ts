import { type Card, sortCards } from '../cards';
import type { Seat } from './position';

export interface Action {
  seat: Seat;
  verb: 'play' | 'pass' | 'give';
  /** Empty for a pass. */
  cards: Card[];
}

/** The record's plain form, such as `2 play 5D 5H`. */
export function writeAction({ seat, verb, cards }: Action): string {
  return [seat, verb, ...sortCards(cards)].join(' ');
}

/** Takes apart a line that `writeAction` wrote. Text from outside goes through `record/notation`. */
export function splitAction(line: string): Action {
  const [seat, verb, ...cards] = line.split(' ');

  return { seat: Number(seat), verb: verb as Action['verb'], cards };
}

/** Every card in lines that `writeAction` wrote. Only a card has two digits or capitals in a row. */
export function cardsIn(lines: readonly string[]): Card[] {
  return lines.join(' ').match(/[\dA-Z=]{2,}/g) ?? [];
}
