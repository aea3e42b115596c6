import { refuse, type Refusal } from '@/game/refusal';
import { chairOf, mayWatch } from '@/game/table/company';
import { President } from '@/game/table/definition';
import type { LiveState } from '@/game/table/protocol';
import type { Chair, Table } from '@/game/table/table';
import type { Database } from '@/server/store/database';
import type { Match } from '@/server/store/match';
import { storedStateIds } from '@/server/store/tables';
import { clocksOf, type Timing } from './deadlines';
import type { Hall } from './hall';
import { followers, type SocketData, type TableNamespace } from './rooms';

export const SHUT_OUT = refuse('shut-out', 'The host has closed this table to spectators.');
const REMOVED = refuse('removed', 'The host has removed you from this table.');

/** Why a socket may not see a table, if it may not. */
export function barOn({ viewer }: SocketData, table: Table): Refusal | null {
  if (mayWatch(table, viewer?.id ?? null)) return null;

  return viewer !== null && table.removed.includes(viewer.id) ? REMOVED : SHUT_OUT;
}

/** Whose hand a socket may see. It follows from the signed-in user and the stored table alone. */
export function chairFor({ viewer, isScreen }: SocketData, table: Table): Chair | null {
  return viewer === null || isScreen ? null : chairOf(table, viewer.id);
}

/** Built from a list of what may be sent. The framework's plugin data and logs are not on it. */
export function liveStateOf(match: Match, chair: Chair | null, timing: Timing): LiveState {
  const { G, ctx, _stateID } = match.state;

  return {
    G: President.playerView?.({ G, ctx, playerID: chair === null ? null : String(chair) }),
    ctx,
    plugins: {},
    _undo: [],
    _redo: [],
    _stateID,
    clocks: clocksOf(match, Date.now(), timing),
  };
}

/** Brings this server's sockets up to a stored match. Each view is made and encoded once, and only if someone gets it. */
export function sendViews(namespace: TableNamespace, id: string, match: Match, timing: Timing): void {
  const { G: table, _stateID } = match.state;
  const audiences = new Map<Chair | null, string[]>();

  for (const socket of followers(namespace, id)) {
    const { data } = socket;
    if (data.shown >= _stateID) continue;

    const bar = barOn(data, table);
    if (bar !== null && bar !== data.bar) socket.emit('refused', id, bar);
    data.shown = _stateID;
    data.bar = bar;
    if (bar !== null) continue;

    const chair = chairFor(data, table);
    const audience = audiences.get(chair) ?? [];
    audience.push(socket.id);
    audiences.set(chair, audience);
  }

  for (const [chair, audience] of audiences) {
    namespace.local.to(audience).emit('update', id, liveStateOf(match, chair, timing), []);
  }
}

/** Sends what was stored but never announced: Redis was down, or a server died just after its write. */
export async function catchUp(namespace: TableNamespace, hall: Hall, database: Database): Promise<void> {
  const followed = new Set([...namespace.sockets.values()].flatMap(({ data }) => data.tableId ?? []));
  if (followed.size === 0) return;

  for (const { id, stateId } of await storedStateIds(database, [...followed])) {
    if (followers(namespace, id).some(({ data }) => data.shown < stateId)) await hall.reach(id, stateId);
  }
}
