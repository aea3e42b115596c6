import { rate } from 'openskill';
import type { BotLevel } from '../record/record';
import type { Placed } from './standings';
import type { PlayerId } from './table';

export interface Skill {
  mu: number;
  sigma: number;
}

export const PROVISIONAL_SERIES = 10;

export const UNRATED: Skill = { mu: 25, sigma: 25 / 3 };

/** Bots' ratings never change, which anchors the scale. */
export const BOT_SKILLS: Record<BotLevel, Skill> = {
  easy: { mu: 17.5, sigma: 1 },
  normal: { mu: 25, sigma: 1 },
  expert: { mu: 30, sigma: 1 },
};

/** A newcomer is 1500. */
export function shownRating({ mu }: Skill): number {
  return Math.round(1500 + 40 * (mu - UNRATED.mu));
}

/** Each person's skill after a series. */
export function skillsAfter(placed: readonly Placed[], before: ReadonlyMap<PlayerId, Skill>): Map<PlayerId, Skill> {
  const teams = placed.map(({ id, level }) => [level === null ? (before.get(id) ?? UNRATED) : BOT_SKILLS[level]]);
  const rated = rate(teams, { rank: placed.map(({ place }) => place) });
  const after = new Map<PlayerId, Skill>();

  placed.forEach(({ id, level }, index) => {
    const [{ mu, sigma }] = rated[index];
    if (level === null) after.set(id, { mu, sigma });
  });

  return after;
}
