import type { LiveState, Operation } from '@/game/table/protocol';
import { Patcher } from './patches';
import type { TableNamespace } from './rooms';

interface PatchParcel {
  lastStateId: number;
  stateId: number;
  patch: readonly Operation[];
  socketIds: string[];
}

function isSameStep(one: Operation, other: Operation): boolean {
  return one === other || (one.value === other.value && one.op === other.op && one.path === other.path);
}

function isSamePatch(one: readonly Operation[], other: readonly Operation[]): boolean {
  return one === other || (one.length === other.length && one.every((step, at) => isSameStep(step, other[at])));
}

/** What one move has to tell a table's sockets. Most are told the same thing, which is then encoded once. */
export class Post {
  private readonly patcher = new Patcher();
  private readonly patches: PatchParcel[] = [];
  private readonly views = new Map<LiveState, string[]>();

  /** A socket gets a patch to the state that it holds, or the whole state when it holds none. */
  add(socketId: string, held: LiveState | null, state: LiveState): void {
    const socketIds = held === null ? this.receiversOfView(state) : this.receiversOfPatch(held, state);

    socketIds.push(socketId);
  }

  send(namespace: TableNamespace, tableId: string): void {
    for (const { lastStateId, stateId, patch, socketIds } of this.patches) {
      namespace.local.to(socketIds).emit('patch', tableId, lastStateId, stateId, patch, []);
    }

    for (const [state, socketIds] of this.views) namespace.local.to(socketIds).emit('update', tableId, state, []);
  }

  private receiversOfView(state: LiveState): string[] {
    const socketIds = this.views.get(state) ?? [];
    this.views.set(state, socketIds);

    return socketIds;
  }

  private receiversOfPatch(held: LiveState, state: LiveState): string[] {
    const lastStateId = held._stateID;
    const patch = this.patcher.between(held, state);
    const alike = this.patches.find((other) => other.lastStateId === lastStateId && isSamePatch(other.patch, patch));
    if (alike !== undefined) return alike.socketIds;

    const socketIds: string[] = [];
    this.patches.push({ lastStateId, stateId: state._stateID, patch, socketIds });

    return socketIds;
  }
}
