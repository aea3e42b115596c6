import {
  type Card,
  cardOf,
  JOKER,
  jokerAs,
  type Rank,
  rankOf,
  sortCards,
  type Suit,
  suitOf,
  SUITS,
  TWO,
} from '../../cards';
import type { Play } from '../../round/play';
import type { Option } from '../option';

const SHORTEST_RUN = 3;

function read(cards: readonly Card[]): Play | null {
  if (cards.length < SHORTEST_RUN || cards.includes(JOKER)) return null;

  const sorted = sortCards(cards);
  const rank = rankOf(sorted[0]);
  const suit = suitOf(sorted[0]);
  const consecutive = sorted.every((card, step) => rankOf(card) === rank + step && suitOf(card) === suit);

  return consecutive ? { shape: 'run', cards: sorted, rank } : null;
}

function* extend(hand: ReadonlySet<Card>, suit: Suit, rank: Rank, cards: Card[], jokers: number): Generator<Play> {
  if (cards.length >= SHORTEST_RUN) yield { shape: 'run', cards, rank };
  if (rank + cards.length > TWO) return;

  const next = cardOf(rank + cards.length, suit);
  if (hand.has(next)) yield* extend(hand, suit, rank, [...cards, next], jokers);
  if (jokers > 0) yield* extend(hand, suit, rank, [...cards, jokerAs(next)], jokers - 1);
}

function* within(hand: readonly Card[]): Generator<Play> {
  const held = new Set(hand);
  const jokers = hand.filter((card) => card === JOKER).length;

  for (const suit of SUITS) {
    for (let rank = 0; rank + SHORTEST_RUN - 1 <= TWO; rank++) yield* extend(held, suit, rank, [], jokers);
  }
}

export const runs: Option<boolean> = {
  title: 'Runs',
  group: 'Tricks',
  choices: [
    { value: false, label: 'No runs', sentence: 'Only cards of one rank are played together.', absent: true },
    {
      value: true,
      label: 'Runs',
      sentence: 'Three or more cards in a row of one suit are a run, beaten by a stronger run of the same length.',
      effects: { shape: { read, within } },
    },
  ],
};
