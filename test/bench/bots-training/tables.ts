import { boardOf } from '@/game/bots/model/from-view';
import type { Board } from '@/game/bots/model/board';
import { handFrom } from '@/game/bots/model/cards';
import type { Hand } from '@/game/bots/model/hand';
import { normal } from '@/game/bots/normal';
import type { Strategy } from '@/game/bots/search/playout';
import { CAREFUL, EAGER, moveInStyle, PLAIN, STEADY, type Style } from '@/game/bots/styles/styles';
import type { Random } from '@/game/random';
import { startRound } from '@/game/round/round';
import { spectatorViewOf, viewOf } from '@/game/round/view';
import { PRESET_NAMES, PRESETS } from '@/game/rules/presets';
import type { Rules } from '@/game/rules/rules';
import { CONTEST_RULES, YARDSTICK_RULES } from '../../support/bots';
import { mustAct, randomDeal } from '../../support/rounds';
import { playerWithHabits } from './habits';

/** A round about to be played on the fast model. */
export interface Table {
  board: Board;
  hands: Hand[];
  /** By seat. */
  styles: Style[];
  strategy: Strategy;
}

const TABLE_SIZES = [3, 4, 4, 4, 4, 5, 5, 6, 7, 8];

function drawGame(random: Random): [Rules, number] {
  const share = random(100);
  if (share < 28) return [CONTEST_RULES, 5];
  if (share < 54) return [PRESETS.points.rules, 4];
  if (share < 64) return [YARDSTICK_RULES, 4];

  return [PRESETS[PRESET_NAMES[random(PRESET_NAMES.length)]].rules, TABLE_SIZES[random(TABLE_SIZES.length)]];
}

/** Any preset at any size of table, the most played games most often, with each seat in one of these styles. */
export function drawTable(mix: readonly Style[], random: Random): Table {
  let round = startRound(randomDeal(...drawGame(random), random, random(5) === 0));

  while (round.position.givers.length > 0) round = mustAct(round, normal(viewOf(round, round.position.givers[0])));

  const board = boardOf(spectatorViewOf(round));
  const styles = round.hands.map(() => mix[random(mix.length)]);
  const players = styles.map((style) => (style === PLAIN ? playerWithHabits(random) : null));

  return {
    board,
    hands: round.hands.map((hand) => handFrom(hand, board.setup.order)),
    styles,
    strategy: (now, hand) => players[now.turn]?.(now, hand) ?? moveInStyle(styles[now.turn], now, hand),
  };
}

export const SELF_PLAY: Style[] = [CAREFUL];
export const WIDE_MIX: Style[] = [CAREFUL, CAREFUL, CAREFUL, CAREFUL, PLAIN, PLAIN, PLAIN, PLAIN, STEADY, EAGER];
