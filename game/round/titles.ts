import type { Rules } from '../rules/rules';
import { holders, type Position, type Seat } from './position';

export const TITLES = ['president', 'vice-president', 'citizen', 'vice-scum', 'scum'] as const;

export type Title = (typeof TITLES)[number];

export const POINTS: Record<Title, number> = {
  president: 2,
  'vice-president': 1,
  citizen: 0,
  'vice-scum': -1,
  scum: -2,
};

export function hasVices(rules: Rules, players: number): boolean {
  return players >= rules.vicesFrom;
}

/** `place` counts from 0. */
export function titleAt(place: number, players: number, rules: Rules): Title {
  if (place === 0) return 'president';
  if (place === players - 1) return 'scum';
  if (!hasVices(rules, players)) return 'citizen';
  if (place === 1) return 'vice-president';

  return place === players - 2 ? 'vice-scum' : 'citizen';
}

/** The title of each seat, given a finishing order. */
export function titlesOf(order: readonly Seat[], rules: Rules): Title[] {
  return order.map((_, seat) => titleAt(order.indexOf(seat), order.length, rules));
}

/** Final once the round is over. Until then, the places of seats that hold cards mean nothing. */
export function finishingOrder(position: Position): Seat[] {
  const fallen = position.fallen === null ? [] : [position.fallen];

  return [...position.out, ...holders(position), ...fallen, ...position.fouled.toReversed()];
}

export interface Result {
  order: Seat[];
  titles: Title[];
  points: number[];
}

export function resultOf(position: Position): Result {
  const order = finishingOrder(position);
  const titles = titlesOf(order, position.rules);

  return { order, titles, points: titles.map((title) => POINTS[title]) };
}
