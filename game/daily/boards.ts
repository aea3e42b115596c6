import { type Random, SEED_LIMIT, shuffled } from '../random';
import { dealPack, packFor } from '../round/deal';
import type { Seat } from '../round/position';
import { PRESETS } from '../rules/presets';
import type { Board } from '../table/table';
import { type BoardPlan, OWN_SEAT, SEATS } from './plan';

function previousOrder({ kind }: BoardPlan, random: Random): Seat[] | null {
  const bots = shuffled(
    [...Array(SEATS).keys()].filter((seat) => seat !== OWN_SEAT),
    random,
  );
  if (kind === 'president') return [OWN_SEAT, ...bots];

  return kind === 'scum' ? [...bots, OWN_SEAT] : null;
}

export function shuffleBoard(plan: BoardPlan, random: Random): Omit<Board, 'id'> {
  const { rules } = PRESETS[plan.preset];
  const setting = { rules, previous: previousOrder(plan, random), dealer: random(SEATS) };

  return {
    preset: plan.preset,
    deal: dealPack(shuffled(packFor(rules, SEATS), random), SEATS, setting),
    botSeed: random(SEED_LIMIT),
  };
}
