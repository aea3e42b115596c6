import type { Namespace, Socket } from 'socket.io';
import { people } from '@/game/table/company';
import type { ClientEvents, ServerEvents } from '@/game/table/protocol';
import type { Table } from '@/game/table/table';
import type { Viewer } from '@/server/accounts/viewer';

export interface SocketData {
  viewer: Viewer | null;
  isScreen: boolean;
  /** The table that this connection follows. */
  tableId: string | null;
}

export type TableNamespace = Namespace<ClientEvents, ServerEvents, Record<string, never>, SocketData>;
export type TableSocket = Socket<ClientEvents, ServerEvents, Record<string, never>, SocketData>;
export type Audience = ReturnType<TableNamespace['to']>;

// Rooms name users, never seats, so that who gets a hand follows from the committed state alone.

export function tableRoom(tableId: string): string {
  return `table:${tableId}`;
}

export function userRoom(tableId: string, userId: string): string {
  return `table:${tableId}:user:${userId}`;
}

/** A user's big screens, which are never sent that user's hand. */
export function screenRoom(tableId: string, userId: string): string {
  return `table:${tableId}:screen:${userId}`;
}

export function signInRoom(signInId: string): string {
  return `sign-in:${signInId}`;
}

/** Every connection of a user, at any table. */
export function accountRoom(userId: string): string {
  return `account:${userId}`;
}

export function peopleRooms(tableId: string, table: Table): string[] {
  return people(table).map((person) => userRoom(tableId, person.id));
}

export function screenRooms(tableId: string, table: Table): string[] {
  return people(table).map((person) => screenRoom(tableId, person.id));
}

export function removedRooms(tableId: string, table: Table): string[] {
  return table.removed.flatMap((id) => [userRoom(tableId, id), screenRoom(tableId, id)]);
}

/** socket.io takes an empty list of rooms to mean everybody, so this adds a room that nobody is in. */
export function only(namespace: TableNamespace, rooms: string[]): Audience {
  return namespace.to(['nobody', ...rooms]);
}

/** Everyone who may see the table. */
export function admitted(namespace: TableNamespace, tableId: string, table: Table): Audience {
  if (table.settings.spectators) return namespace.to(tableRoom(tableId)).except(removedRooms(tableId, table));

  return only(namespace, [...peopleRooms(tableId, table), ...screenRooms(tableId, table)]);
}

/** Those who may see the table and have no part in it. */
export function spectators(namespace: TableNamespace, tableId: string, table: Table): Audience {
  return admitted(namespace, tableId, table).except([...peopleRooms(tableId, table), ...screenRooms(tableId, table)]);
}
