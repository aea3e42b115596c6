import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { usePreferences } from '@/app/_ui/preferences/use-preferences';
import { chooseAction } from '@/game/bots/choose';
import { SEED_LIMIT } from '@/game/random';
import type { BotLevel } from '@/game/record/record';
import { isRefusal, type Refusal } from '@/game/refusal';
import { type Action, splitAction } from '@/game/round/action';
import type { Seat } from '@/game/round/position';
import { act, type Round } from '@/game/round/round';
import { type SeatView, viewOf } from '@/game/round/view';
import { automaticAction, type AutomaticMove, automaticMoves } from '@/game/table/pacing';
import type { Pace } from '@/game/table/settings';

/** A game played on from a move of a replay. */
export interface PracticeGame {
  move: number;
  seat: Seat;
  level: BotLevel;
  /** Those made since that move, in the record's plain form. */
  actions: string[];
  tries: number;
}

interface Practice {
  round: Round;
  make: (action: Action) => Promise<Refusal | null>;
  /** The bot that could not move. The game waits until it is retried. */
  failedSeat: Seat | null;
  retry: () => void;
  pace: Pace;
  hurry: (to: 'next' | 'end') => void;
}

function mustAct(round: Round, action: Action): Round {
  const next = act(round, action);
  if (isRefusal(next)) throw new Error(`${JSON.stringify(action)} was refused: ${next.code}`);

  return next;
}

/** Finishes a round in the browser, with bots in every other seat. Each bot is given its own seat's view alone. */
export function usePractice(start: Round, game: PracticeGame, onChange: (game: PracticeGame) => void): Practice {
  const { seat: player, level, actions } = game;
  const round = useMemo(() => actions.map(splitAction).reduce(mustAct, start), [start, actions]);
  const [failure, setFailure] = useState<{ round: Round; seat: Seat } | null>(null);
  const failedSeat = failure?.round === round ? failure.seat : null;

  const [{ pace }] = usePreferences();
  const [hurried, setHurried] = useState({ tries: game.tries, to: 0 });
  const skipsPause = hurried.tries === game.tries && round.actions.length < hurried.to;

  function hurry(to: 'next' | 'end'): void {
    if (!skipsPause || to === 'end') {
      setHurried({ tries: game.tries, to: to === 'end' ? Infinity : round.actions.length + 1 });
    }
  }

  function moveOn(next: Round): void {
    onChange({ ...game, actions: next.actions.slice(start.actions.length) });
  }

  const makeAutomatic = useEffectEvent((move: AutomaticMove) => {
    try {
      const think = (view: SeatView): Action => chooseAction(view, level, Math.floor(Math.random() * SEED_LIMIT));
      const action = automaticAction(viewOf(round, move.seat), move, think);

      if (action !== null) moveOn(mustAct(round, action));
    } catch (error) {
      console.error(error);
      setFailure({ round, seat: move.seat });
    }
  });

  useEffect(() => {
    const isHurried = round.position.counts[player] === 0;
    const move = automaticMoves(round, { isPlayedByBot: (seat) => seat !== player, isHurried, isSolo: true, pace }).at(
      0,
    );
    if (move === undefined || failedSeat !== null) return;

    const timer = setTimeout(() => makeAutomatic(move), skipsPause ? 0 : move.delay);

    return () => clearTimeout(timer);
  }, [round, player, failedSeat, pace, skipsPause]);

  async function make(action: Action): Promise<Refusal | null> {
    const next = act(round, action);
    if (isRefusal(next)) return next;

    moveOn(next);

    return null;
  }

  return { round, make, failedSeat, pace, hurry, retry: () => setFailure(null) };
}
