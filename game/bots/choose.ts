import { type Random, seededRandom } from '../random';
import type { BotLevel } from '../record/record';
import type { Action } from '../round/action';
import type { SeatView } from '../round/view';
import { expert } from './expert';
import { lowest } from './lowest';
import { normal } from './normal';

type Bot = (view: SeatView, random: Random, effort: number) => Action;

const BOTS: Record<BotLevel, Bot> = { easy: lowest, normal, expert };

/**
 * A bot's gift, play or pass for a seat that the round waits for. The same arguments always give the same action.
 * `effort` is the share of its usual search that Expert makes. At 0 it plays its policy's first choice.
 */
export function chooseAction(view: SeatView, level: BotLevel, seed: number, effort = 1): Action {
  return BOTS[level](view, seededRandom(seed), effort);
}
