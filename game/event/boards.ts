import { type Random, SEED_LIMIT, shuffled } from '../random';
import { dealPack, packFor } from '../round/deal';
import type { NamedRules } from '../rules/presets';
import type { Board } from '../table/table';
import type { EventFormat } from './format';

/** A stage's boards. Titles pass round from one to the next, so no seat starts as President twice before all have once. */
export function shuffleBoards(
  { preset, rules }: NamedRules,
  { tableSize, roundsPerStage }: EventFormat,
  random: Random,
): Omit<Board, 'id'>[] {
  const order = shuffled([...Array(tableSize).keys()], random);

  return Array.from({ length: roundsPerStage }, (_, index) => {
    const previous = order.map((_, place) => order[(place + index) % tableSize]);
    const pack = shuffled(packFor(rules, tableSize), random);

    return {
      preset,
      deal: dealPack(pack, tableSize, { rules, previous, dealer: previous[tableSize - 1] }),
      botSeed: random(SEED_LIMIT),
    };
  });
}

interface Progress {
  rounds: readonly unknown[];
  /** Its series is over, or it was closed. */
  done: boolean;
}

/** How many of a stage's boards none of these tables has still to play. */
export function boardsBehind(tables: readonly Progress[], roundsPerStage: number): number {
  return Math.min(roundsPerStage, ...tables.filter(({ done }) => !done).map(({ rounds }) => rounds.length));
}
