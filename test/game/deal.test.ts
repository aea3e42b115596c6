import { expect, test } from 'vitest';
import { DECK } from '@/game/cards';
import { dealPack, packFor } from '@/game/round/deal';
import { historyOf } from '@/game/round/history';
import { completionIsPossible, plainlyCannotPlay } from '@/game/round/public-facts';
import { spectatorViewOf } from '@/game/round/view';
import { PRESETS } from '@/game/rules/presets';
import { roundAt } from '../support/rounds';

const { points, classic, tycoon } = PRESETS;
const NAMES = ['North', 'East', 'South', 'West'];

function seen(rules: object, hands: string[], actions: string[]) {
  return spectatorViewOf(roundAt(rules, hands, actions));
}

test('the pack follows the decks, the players and the jokers', () => {
  expect(packFor(points.rules, 8)).toHaveLength(52);
  expect(packFor(classic.rules, 5)).toHaveLength(52);
  expect(packFor(classic.rules, 6)).toHaveLength(104);
  expect(packFor({ ...tycoon.rules, decks: 2 }, 3)).toHaveLength(106);
});

test('cards go one at a time from the dealer’s left', () => {
  const { hands } = dealPack(DECK, 5, { rules: points.rules, previous: null, dealer: 3 });

  expect(hands.map((hand) => hand.length)).toEqual([11, 10, 10, 10, 11]);
  expect(hands.map((hand) => hand[0])).toEqual(['3D', '3H', '3S', '4C', '3C']);
});

test('the Scum deals, and with seats by rank the President gets the first card', () => {
  const { hands, dealer } = dealPack(DECK, 5, { rules: classic.rules, previous: [2, 4, 0, 3, 1], dealer: 0 });

  expect(dealer).toBe(1);
  expect([2, 4, 0, 3, 1].map((seat) => hands[seat][0])).toEqual(['3C', '3D', '3H', '3S', '4C']);
});

test('what a rule did is told in a sentence', () => {
  const view = seen({ equal: 'skips' }, ['4C 9C', '5C 9D', '6C KH', '7C KS'], ['0 play 9C', '1 play 9D']);
  const told = historyOf(view)[1].happenings.map((happening) => happening.tell((seat) => NAMES[seat]));

  expect(told).toEqual(['East played a 9.', 'East matched the 9, so South is skipped.']);
});

test('the table knows that a player cannot play only from public facts', () => {
  const hands = ['4C 9C 9D 2C', '5C', '6C 6D', '7C 7D'];

  expect(plainlyCannotPlay(seen({}, hands, ['0 play 9C 9D']), 1)).toBe(true);
  expect(plainlyCannotPlay(seen({}, hands, ['0 play 9C 9D', '1 pass']), 2)).toBe(false);
  expect(plainlyCannotPlay(seen({}, hands, ['0 play 2C', '1 pass']), 2)).toBe(false);
  expect(plainlyCannotPlay(seen({ twos: 'high' }, hands, ['0 play 2C', '1 pass']), 2)).toBe(true);
});

test('a lone joker waits for the 3 of spades until that has been played', () => {
  const rules = { preset: 'tycoon' };
  const hands = ['3S 4C JK', '5C 5D', '6C 6D', '7C 7D'];

  expect(plainlyCannotPlay(seen(rules, hands, ['0 play JK']), 1)).toBe(false);
  expect(plainlyCannotPlay(seen(rules, hands, ['0 play 3S', '1 pass', '2 pass', '3 pass', '0 play JK']), 1)).toBe(true);
});

test('a completion is possible while the cards for it are unplayed, whoever holds them', () => {
  const rules = { preset: 'college' };
  const hands = ['4C 9C 9D 9H', '5C 5D', '6C 6D', '7C 7D'];

  expect(completionIsPossible(seen(rules, hands, ['0 play 9C 9D']))).toBe(true);
  expect(completionIsPossible(seen(rules, hands, ['0 play 9H', '1 pass', '2 pass', '3 pass', '0 play 9C 9D']))).toBe(
    false,
  );
});
