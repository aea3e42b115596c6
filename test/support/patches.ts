import { applyPatch } from 'rfc6902';
import type { LiveState, Operation } from '@/game/table/protocol';

/** What boardgame.io's client makes of a patch. The state given is left as it is. */
export function patched<State>(state: State, patch: readonly Operation[]): State {
  const copy = structuredClone(state);
  const [error] = applyPatch(copy, [...patch]).filter((outcome) => outcome !== null);
  if (error !== undefined) throw error;

  return copy;
}

/** The state that a socket holds after an event, or null for an event that carries none. */
export function stateAfter(held: LiveState | undefined, [event, _tableId, ...sent]: unknown[]): LiveState | null {
  if (event === 'sync') return (sent[0] as { state: LiveState }).state;
  if (event === 'update') return sent[0] as LiveState;
  if (event !== 'patch') return null;

  const [lastStateId, , patch] = sent as [number, number, Operation[]];
  if (held?._stateID !== lastStateId) throw new Error(`A patch to state ${lastStateId} came to ${held?._stateID}.`);

  return patched(held, patch);
}
