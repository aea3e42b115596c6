import { refuse, type Refusal } from '@/game/refusal';
import { chairOf, mayWatch } from '@/game/table/company';
import type { LiveState } from '@/game/table/protocol';
import type { Chair, Table } from '@/game/table/table';
import { spectatorsTableView, tableViewOf } from '@/game/table/view';
import { writeState } from '@/server/json';
import type { Database } from '@/server/store/database';
import type { Match } from '@/server/store/match';
import { storedStateIds } from '@/server/store/tables';
import { clocksOf, type Timing } from './deadlines';
import type { Hall } from './hall';
import { followers, type SocketData, type TableNamespace, type TableSocket } from './rooms';

/** What starts an event in socket.io's protocol. */
const EVENT_PACKET = 2;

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
export function spectatorsState(match: Match, timing: Timing): LiveState {
  const { G, ctx, _stateID } = match.state;

  return {
    G: spectatorsTableView(G),
    ctx,
    plugins: {},
    _undo: [],
    _redo: [],
    _stateID,
    clocks: clocksOf(match, Date.now(), timing),
  };
}

export function stateFor(table: Table, chair: Chair | null, seenByAll: LiveState): LiveState {
  return { ...seenByAll, G: tableViewOf(table, chair, seenByAll.G) };
}

function sendUpdate(namespace: TableNamespace, audience: TableSocket[], id: string, state: LiveState): void {
  // socket.io frames a packet once for a crowd. For one socket, most of the cost is the text that all the seats share.
  if (audience.length > 1) namespace.local.to(audience.map((socket) => socket.id)).emit('update', id, state, []);
  else audience[0].conn.send(`${EVENT_PACKET}${namespace.name},["update","${id}",${writeState(state)},[]]`);
}

/** Brings this server's sockets up to a stored match. Each view is made and encoded once, and only if someone gets it. */
export function sendViews(namespace: TableNamespace, id: string, match: Match, timing: Timing): void {
  const { G: table, _stateID } = match.state;
  const audiences = new Map<Chair | null, TableSocket[]>();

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
    audience.push(socket);
    audiences.set(chair, audience);
  }

  if (audiences.size === 0) return;

  const seenByAll = spectatorsState(match, timing);
  for (const [chair, audience] of audiences) sendUpdate(namespace, audience, id, stateFor(table, chair, seenByAll));
}

/** Sends what was stored but never announced: Redis was down, or a server died just after its write. */
export async function catchUp(namespace: TableNamespace, hall: Hall, database: Database): Promise<void> {
  const followed = new Set([...namespace.sockets.values()].flatMap(({ data }) => data.tableId ?? []));
  if (followed.size === 0) return;

  for (const { id, stateId } of await storedStateIds(database, [...followed])) {
    if (followers(namespace, id).some(({ data }) => data.shown < stateId)) await hall.reach(id, stateId);
  }
}
