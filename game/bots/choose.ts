import { type Random, seededRandom } from '../random';
import type { BotLevel } from '../record/record';
import type { Action } from '../round/action';
import type { SeatView } from '../round/view';
import { expert } from './expert';
import { lowest } from './lowest';
import { normal } from './normal';

/** Seeds are whole numbers from 0 up to, but not including, this. */
export const SEED_LIMIT = 2 ** 32;

const BOTS: Record<BotLevel, (view: SeatView, random: Random) => Action> = { easy: lowest, normal, expert };

/** A bot's gift, play or pass for a seat that the round waits for. The same view and seed always give the same action. */
export function chooseAction(view: SeatView, level: BotLevel, seed: number): Action {
  return BOTS[level](view, seededRandom(seed));
}
