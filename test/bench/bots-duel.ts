import { chooseAction, SEED_LIMIT } from '@/game/bots/choose';
import { completionOutOfTurn } from '@/game/bots/lowest';
import { type Random, seededRandom } from '@/game/random';
import type { BotLevel } from '@/game/record/record';
import type { Action } from '@/game/round/action';
import type { Deal } from '@/game/round/deal';
import { legalPlays } from '@/game/round/legal-plays';
import { awaited, holders, isOver, pileOf, type Seat } from '@/game/round/position';
import { allowsPlayOutOfTurn } from '@/game/round/public-facts';
import { type Round, startRound } from '@/game/round/round';
import { resultOf } from '@/game/round/titles';
import { type SeatView, viewOf } from '@/game/round/view';
import { PRESETS } from '@/game/rules/presets';
import type { Rules } from '@/game/rules/rules';
import { mustAct, randomDeal } from '../support/rounds';

export const YARDSTICK_RULES: Rules = { ...PRESETS.points.rules, twos: 'high', leaderMayPass: false };

export interface Duel {
  tested: BotLevel;
  against: BotLevel;
  rules: Rules;
  players: number;
  /** Whether the rounds start with an exchange. */
  later: boolean;
  deals: number;
  seed: number;
}

export interface Outcome {
  /** The tested bot's mean points a round. */
  points: number;
  /** Half the width of the 95% interval. */
  margin: number;
  /** The tested bot's mean processor time for a decision, and for one in which it had a choice. */
  thinkingMs: number;
  choosingMs: number;
}

const Z_95 = 1.96;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();

  return (user + system) / 1000;
}

/** As at a table, any bot that can complete the pile out of turn does so before the awaited seat moves. */
function outOfTurn(round: Round): Action | undefined {
  const { position } = round;
  if (!allowsPlayOutOfTurn(position)) return undefined;

  const others = holders(position).filter((seat) => seat !== awaited(position)[0]);

  return others.flatMap((seat) => completionOutOfTurn(viewOf(round, seat)) ?? [])[0];
}

function hasChoice({ position, seat, hand }: SeatView): boolean {
  return pileOf(position) === null || legalPlays(position, seat, hand).length > 0;
}

/** Plays each deal once with the tested bot in every seat, through the real rules. The deals are the units of the interval. */
export function playDuel({ tested, against, rules, players, later, deals, seed }: Duel): Outcome {
  const time = { ms: 0, decisions: 0, choosingMs: 0, choices: 0 };

  function timedAction(view: SeatView, botSeed: number): Action {
    const start = cpuMs();
    const action = chooseAction(view, tested, botSeed);
    const ms = cpuMs() - start;

    time.ms += ms;
    time.decisions++;

    if (hasChoice(view)) {
      time.choosingMs += ms;
      time.choices++;
    }

    return action;
  }

  function pointsIn(deal: Deal, seat: Seat, random: Random): number {
    let round = startRound(deal);

    while (!isOver(round.position)) {
      const view = viewOf(round, awaited(round.position)[0]);
      const botSeed = random(SEED_LIMIT);

      round = mustAct(
        round,
        outOfTurn(round) ?? (view.seat === seat ? timedAction(view, botSeed) : chooseAction(view, against, botSeed)),
      );
    }

    return resultOf(round.position).points[seat];
  }

  const means = Array.from({ length: deals }, (_, index) => {
    const random = seededRandom(seed + index);
    const deal = randomDeal(rules, players, random, later);

    return deal.hands.reduce((total, _hand, seat) => total + pointsIn(deal, seat, random), 0) / players;
  });

  const points = means.reduce((total, mean) => total + mean) / deals;
  const variance = means.reduce((total, mean) => total + (mean - points) ** 2, 0) / (deals - 1);

  return {
    points,
    margin: Z_95 * Math.sqrt(variance / deals),
    thinkingMs: time.ms / time.decisions,
    choosingMs: time.choosingMs / time.choices,
  };
}
