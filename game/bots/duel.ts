import { type Random, SEED_LIMIT, seededRandom, shuffled } from '../random';
import type { BotLevel } from '../record/record';
import { isRefusal, type Refusal } from '../refusal';
import { type Action, writeAction } from '../round/action';
import { type Deal, dealPack, packFor } from '../round/deal';
import { legalPlays } from '../round/legal-plays';
import { awaited, holders, isOver, pileOf, type Seat } from '../round/position';
import { allowsPlayOutOfTurn } from '../round/public-facts';
import { questionFor } from '../round/question';
import { act, type Round, startRound } from '../round/round';
import { resultOf } from '../round/titles';
import { viewOf } from '../round/view';
import type { Rules } from '../rules/rules';
import { chooseAction } from './choose';
import { completionOutOfTurn } from './lowest';
import { refuse } from './refusals';
import { marginOf, mean } from './statistics';

/** Answers for the first seat that the round waits for. */
export type Contestant = (round: Round, seed: number) => Action | Promise<Action>;

export interface Duel {
  tested: Contestant;
  against: Contestant;
  rules: Rules;
  players: number;
  /** Whether the rounds start with an exchange. */
  later: boolean;
  /** At least two. */
  deals: number;
  /** Deal N comes from this seed plus N. */
  seed: number;
  /** Reads a clock, in milliseconds. */
  now: () => number;
}

export interface Outcome {
  /** The tested side's mean points a round. */
  points: number;
  /** Half the width of the 95% interval. */
  margin: number;
  /** The tested side's mean time for a decision in which it had a choice. */
  choosingMs: number;
}

/** The duel stopped at an illegal action, made in this round. */
export interface Forfeit extends Refusal {
  round: Round;
}

export function botAt(level: BotLevel): Contestant {
  return (round, seed) => chooseAction(viewOf(round, awaited(round.position)[0]), level, seed);
}

function dealFor({ rules, players, later }: Duel, random: Random): Deal {
  const previous = later ? shuffled([...Array(players).keys()], random) : null;

  return dealPack(shuffled(packFor(rules, players), random), players, { rules, previous, dealer: random(players) });
}

/** As at a table of bots, any seat that can complete the pile out of turn does so before the awaited seat moves. */
function outOfTurn(round: Round): Action | undefined {
  const { position } = round;
  if (!allowsPlayOutOfTurn(position)) return undefined;

  const others = holders(position).filter((seat) => seat !== awaited(position)[0]);

  return others.flatMap((seat) => completionOutOfTurn(viewOf(round, seat)) ?? [])[0];
}

function hasChoice({ position, hands }: Round, seat: Seat): boolean {
  if (questionFor(position, seat) !== null) return true;

  return (
    legalPlays(position, seat, hands[seat]).length >
    (pileOf(position) === null && !position.rules.leaderMayPass ? 1 : 0)
  );
}

/** The tested side's points from one seat. The time of each of its choices is added to `times`. */
async function playRound(
  duel: Duel,
  deal: Deal,
  testedSeat: Seat,
  random: Random,
  times: number[],
): Promise<number | Forfeit> {
  let round = startRound(deal);

  while (!isOver(round.position)) {
    const [seat] = awaited(round.position);
    const seed = random(SEED_LIMIT);
    const completion = outOfTurn(round);
    const start = duel.now();
    const action = completion ?? (await (seat === testedSeat ? duel.tested : duel.against)(round, seed));
    const ms = duel.now() - start;
    const line = writeAction(action, deal.rules.pack);

    if (!completion && action.seat !== seat) return { ...refuse.otherSeat({ line, seat }), round };
    if (!completion && seat === testedSeat && hasChoice(round, seat)) times.push(ms);

    const next = act(round, action);
    if (isRefusal(next)) return { ...refuse.illegalAnswer({ line, why: next }), round };

    round = next;
  }

  return resultOf(round.position).points[testedSeat];
}

/** Plays each deal once with the tested side in every seat, through the real rules. The deals are the units of the interval. */
export async function playDuel(duel: Duel): Promise<Outcome | Forfeit> {
  const times: number[] = [];
  const means: number[] = [];

  for (let index = 0; index < duel.deals; index++) {
    const random = seededRandom(duel.seed + index);
    const deal = dealFor(duel, random);
    const points: number[] = [];

    for (const seat of deal.hands.keys()) {
      const won = await playRound(duel, deal, seat, random, times);
      if (isRefusal(won)) return won;

      points.push(won);
    }

    means.push(mean(points));
  }

  return { points: mean(means), margin: marginOf(means), choosingMs: mean(times) };
}
