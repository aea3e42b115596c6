import type { Page } from '@playwright/test';
import { expect } from './support/fixtures';
import { NAMES, test } from './support/room';
import { hand } from './support/table';

/** Counts the animations of cards that take any time. */
const COUNT_MOVING_CARDS = `
  window.movingCards = 0;
  addEventListener('animationend', ({ target, elapsedTime }) => {
    if (elapsedTime > 0.05 && target.closest('[aria-label="Your hand"]')) window.movingCards++;
  }, true);`;

const movingCards = (page: Page) => page.evaluate<number>('window.movingCards');

test('cards are seen to be dealt, unless motion is reduced', async ({ gather, visitor }) => {
  const party = await gather(NAMES);
  const lively = await party.open(await visitor({ reducedMotion: 'no-preference' }), party.guests[0]);
  const still = await party.open(await visitor({ reducedMotion: 'reduce' }), party.guests[1]);
  for (const page of [lively, still]) await page.evaluate(COUNT_MOVING_CARDS);

  await party.start();

  await expect.poll(() => movingCards(lively)).toBeGreaterThanOrEqual(13);
  await expect(hand(still)).toHaveCount(13);
  expect(await movingCards(still)).toBe(0);
});
