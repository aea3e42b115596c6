import { isRefusal, type Refusal } from '../refusal';
import { act, type Round, startRound } from '../round/round';
import { readAction } from './notation';
import type { ReadRecord } from './read';

export interface IllegalAction extends Refusal {
  /** Counts actions from 0. */
  at: number;
}

/** The round as it stood before each action and after the last, or the first action that is illegal. */
export function replay(record: Pick<ReadRecord, 'deal' | 'actions'>): Round[] | IllegalAction {
  const rounds = [startRound(record.deal)];

  for (const [at, line] of record.actions.entries()) {
    const action = readAction(line);
    const next = isRefusal(action) ? action : act(rounds[at], action);
    if (isRefusal(next)) return { ...next, at };

    rounds.push(next);
  }

  return rounds;
}
