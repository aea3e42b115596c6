import { type Card, jokerAs } from '../cards';
import { isRefusal, refuse, type Refusal } from '../refusal';
import type { Action } from '../round/action';

const SUIT_LETTERS: Record<string, string> = { '♣': 'C', '♦': 'D', '♥': 'H', '♠': 'S' };
const CARD = /^(?:JK|(JK=)?([2-9TJQKA][CDHS]))$/;
const LONGEST_QUOTE = 40;

export function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

function words(text: string): string[] {
  // Phones follow a suit symbol with a variation selector, which cannot be seen.
  const spaced = text.replace(/\p{Variation_Selector}/gu, '').split(/\s+/);

  return spaced.join(' ').replace(/ ?= ?/g, '=').split(' ').filter(Boolean);
}

export function isPlainCard(text: string): boolean {
  return CARD.test(text);
}

function readCard(word: string): Card | Refusal {
  const plain = word
    .toUpperCase()
    .replace('10', 'T')
    .replace(/[♣♦♥♠]/u, (symbol) => SUIT_LETTERS[symbol]);

  const match = CARD.exec(plain);
  if (match === null) return refuse('unreadable', `${quoted(word)} is not a card.`);

  return match[1] ? jokerAs(match[2]) : plain;
}

export function readCards(text: string): Card[] | Refusal {
  const cards = words(text).map(readCard);

  return cards.find(isRefusal) ?? (cards as Card[]);
}

export function readAction(line: unknown): Action | Refusal {
  if (typeof line !== 'string') return refuse('unreadable', 'An action must be text, such as "2 play 5D 5H".');

  const [seat = '', word = '', ...rest] = words(line);
  const verb = word.toLowerCase();
  const hasCards = rest.length > 0;
  const wellFormed = verb === 'pass' ? !hasCards : (verb === 'play' || verb === 'give') && hasCards;

  if (!/^\d{1,3}$/.test(seat) || !wellFormed) {
    return refuse('unreadable', `${quoted(line)} is not "SEAT play CARDS", "SEAT pass" or "SEAT give CARDS".`);
  }

  const cards = readCards(rest.join(' '));

  return isRefusal(cards) ? cards : { seat: Number(seat), verb: verb as Action['verb'], cards };
}
