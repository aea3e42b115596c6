import { RateLimiterMemory } from 'rate-limiter-flexible';
import { refuse, type Refusal } from '@/game/refusal';

/** So many times in so many seconds, for one key. Those keyed by address leave room for thirty friends. */
const RATES = {
  signInByAddress: { points: 300, duration: 600, what: 'sign-in attempts' },
  signInByName: { points: 10, duration: 600, what: 'wrong passwords for this name' },
  register: { points: 100, duration: 3600, what: 'new accounts' },
  guest: { points: 200, duration: 3600, what: 'new guests' },
  tableByUser: { points: 30, duration: 3600, what: 'new tables' },
  tableByAddress: { points: 300, duration: 3600, what: 'new tables' },
  chat: { points: 10, duration: 10, what: 'messages' },
  review: { points: 120, duration: 600, what: 'reviews' },
} as const;

export type Rate = keyof typeof RATES;

export interface Limits {
  /** Counts one use, and refuses it when it is one too many. */
  spend: (rate: Rate, key: string) => Promise<Refusal | null>;
  reset: (rate: Rate, key: string) => Promise<void>;
}

function tooMany(rate: Rate, waitMs: number): Refusal {
  const seconds = Math.ceil(waitMs / 1000);
  const wait = seconds < 120 ? `${seconds} seconds` : `${Math.ceil(seconds / 60)} minutes`;

  return refuse('too-many', `Too many ${RATES[rate].what}. Try again in ${wait}.`);
}

export function createLimits(): Limits {
  const entries = Object.entries(RATES).map(([rate, { points, duration }]) => [
    rate,
    new RateLimiterMemory({ points, duration }),
  ]);
  const limiters = Object.fromEntries(entries) as Record<Rate, RateLimiterMemory>;

  return {
    async spend(rate, key) {
      const { consumedPoints, msBeforeNext } = await limiters[rate].penalty(key);

      return consumedPoints > RATES[rate].points ? tooMany(rate, msBeforeNext) : null;
    },
    async reset(rate, key) {
      await limiters[rate].delete(key);
    },
  };
}
