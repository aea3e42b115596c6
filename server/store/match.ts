import type { State } from 'boardgame.io';
import type { Decision } from '@/game/table/decisions';
import type { Mover } from '@/game/table/moves/playing';
import type { Table } from '@/game/table/table';

/** What the server does by itself when a deadline comes. */
export type Chore =
  { kind: 'answer'; decision: Decision; by: Exclude<Mover, 'player'> } | { kind: 'deal' } | { kind: 'close' };

export interface Deadline {
  /** Names what is waited for. While it stays the same, so does `since`. */
  key: string;
  since: number;
  at: number;
  chore: Chore;
}

/** One table as it is stored. */
export interface Match {
  state: State<Table>;
  deadlines: Deadline[];
}

export function dueAt({ deadlines }: Match): number | null {
  return deadlines.length === 0 ? null : Math.min(...deadlines.map((deadline) => deadline.at));
}

export function dueDate(match: Match): Date | null {
  const due = dueAt(match);

  return due === null ? null : new Date(due);
}
