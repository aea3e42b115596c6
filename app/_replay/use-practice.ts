import { useEffect, useState } from 'react';
import { chooseAction, SEED_LIMIT } from '@/game/bots/choose';
import { completionOutOfTurn } from '@/game/bots/lowest';
import type { BotLevel } from '@/game/record/record';
import { isRefusal, type Refusal } from '@/game/refusal';
import type { Action } from '@/game/round/action';
import { awaited, holders, pileOf, type Seat } from '@/game/round/position';
import { completionIsPossible, plainlyCannotPlay } from '@/game/round/public-facts';
import { act, type Round } from '@/game/round/round';
import { spectatorViewOf, viewOf } from '@/game/round/view';

const BEAT_MS = 900;
const LONG_BEAT_MS = 1900;
const HURRIED_MS = 200;

/** What the bots, or the table, do next. Null when the round waits for the player. */
function nextAction(round: Round, player: Seat, level: BotLevel): Action | null {
  const waitedFor = awaited(round.position);
  const onlookers = holders(round.position).filter((seat) => seat !== player && !waitedFor.includes(seat));
  const [completion] = onlookers.flatMap((seat) => completionOutOfTurn(viewOf(round, seat)) ?? []);
  if (completion !== undefined) return completion;

  const bot = waitedFor.find((seat) => seat !== player);
  if (bot !== undefined) return chooseAction(viewOf(round, bot), level, Math.floor(Math.random() * SEED_LIMIT));

  const mustPass = waitedFor.includes(player) && plainlyCannotPlay(spectatorViewOf(round), player);

  return mustPass ? { seat: player, verb: 'pass', cards: [] } : null;
}

function beatAfter(round: Round, player: Seat): number {
  if (round.position.counts[player] === 0) return HURRIED_MS;

  return pileOf(round.position) === null || completionIsPossible(spectatorViewOf(round)) ? LONG_BEAT_MS : BEAT_MS;
}

export interface Practice {
  round: Round;
  make: (action: Action) => Promise<Refusal | null>;
}

/** Finishes a round in the browser, with bots in every other seat. Each bot is given its own seat's view alone. */
export function usePractice(start: Round, player: Seat, level: BotLevel): Practice {
  const [round, setRound] = useState(start);

  useEffect(() => {
    const timer = setTimeout(
      () => {
        const action = nextAction(round, player, level);
        const next = action && act(round, action);
        if (next !== null && !isRefusal(next)) setRound((current) => (current === round ? next : current));
      },
      beatAfter(round, player),
    );

    return () => clearTimeout(timer);
  }, [round, player, level]);

  async function make(action: Action): Promise<Refusal | null> {
    const next = act(round, action);
    if (isRefusal(next)) return next;

    setRound(next);

    return null;
  }

  return { round, make };
}
