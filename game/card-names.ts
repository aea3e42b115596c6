import { type Card, faceOf, isJoker, JOKER, JOKER_RANK, type Rank, rankOf, type Suit, suitOf } from './cards';

const RANK_LABELS = ['3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A', '2'];
const RANK_NAMES = ['3', '4', '5', '6', '7', '8', '9', '10', 'jack', 'queen', 'king', 'ace', '2', 'joker'];
const RANK_WORDS = 'Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace Two'.split(' ');
const NUMBER_WORDS = 'no one two three four five six seven eight nine ten eleven twelve thirteen'.split(' ');

export const SUIT_NAMES: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

/** The corner index of a card. */
export function rankLabel(rank: Rank): string {
  return rank === JOKER_RANK ? 'Joker' : RANK_LABELS[rank];
}

/** A rank inside a sentence: "9", "queen". */
export function rankName(rank: Rank): string {
  return RANK_NAMES[rank];
}

export function numberWord(count: number): string {
  return NUMBER_WORDS[count] ?? String(count);
}

/** "Five of hearts", as a screen reader says it. */
export function cardName(card: Card): string {
  const suit = suitOf(card);
  if (card === JOKER || suit === null) return 'Joker';
  if (isJoker(card)) return `Joker as ${cardName(faceOf(card)).toLowerCase()}`;

  return `${RANK_WORDS[rankOf(card)]} of ${SUIT_NAMES[suit]}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[]): string {
  if (items.length <= 1) return items.join('');

  return `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
