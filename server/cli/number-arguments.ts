import { InvalidArgumentError } from 'commander';
import { SEED_LIMIT } from '@/game/random';

export function readSeed(text: string): number {
  if (!/^[+-]?\d+$/.test(text.trim())) throw new InvalidArgumentError('It must be a whole number.');

  return Number(BigInt(text) % BigInt(SEED_LIMIT));
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);

    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
