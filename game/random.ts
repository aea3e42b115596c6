import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** Seeds are whole numbers from 0 up to, but not including, this. */
export const SEED_LIMIT = 2 ** 32;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Close seeds start with close outputs.
  generator.jump();

  return (bound) => uniformInt(generator, 0, bound - 1);
}

const FINE_GRAIN = 1 << 24;

/** From 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  return random(FINE_GRAIN) / FINE_GRAIN;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];

  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }

  return result;
}
