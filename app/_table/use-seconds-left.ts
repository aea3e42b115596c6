import { useSyncExternalStore } from 'react';
import type { TurnClock } from './props';

export const URGENT_SECONDS = 5;

function everyTick(onTick: () => void): () => void {
  const timer = setInterval(onTick, 200);

  return () => clearInterval(timer);
}

export function useSecondsLeft({ deadline, total }: TurnClock): number {
  return useSyncExternalStore(
    everyTick,
    () => Math.max(0, Math.ceil((deadline - Date.now()) / 1000)),
    () => total / 1000,
  );
}
