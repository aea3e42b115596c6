import { splitAction } from '@/game/round/action';
import { type Round, startRound } from '@/game/round/round';
import type { Rules } from '@/game/rules/rules';
import { defaultSettings } from '@/game/table/settings';
import { mustAct } from '../support/rounds';

export function cards(text: string): string[] {
  return text.split(' ').filter(Boolean);
}

export function after(round: Round, ...actions: string[]): Round {
  return actions.map(splitAction).reduce(mustAct, round);
}

/** A round that seat 0 leads, unless there is a previous order. */
export function setUp(hands: string[], options: Partial<Rules> = {}, previous: number[] | null = null): Round {
  const rules: Rules = { ...defaultSettings().rules, firstLead: 'dealer', twos: 'high', ...options };

  return startRound({ rules, hands: hands.map(cards), previous, dealer: 0 });
}
