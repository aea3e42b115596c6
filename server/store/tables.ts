import { isPaused, isSeriesUnderWay, people } from '@/game/table/company';
import type { Move } from '@/game/table/moves';
import { type Listing, listingOf } from '@/game/table/listing';
import type { Table } from '@/game/table/table';
import { asJson, type Database } from './database';
import type { Prisma, TableStatus } from './generated/client';
import { dueAt, type Match } from './match';
import { recordResults } from './results';
import { noteSittings } from './sittings';

const LOBBY_LENGTH = 60;

/** Neither paused nor closed. */
const ACTIVE: Prisma.TableWhereInput = { status: { in: ['waiting', 'playing'] } };

export interface ListedTable extends Listing {
  id: string;
}

/** One move, with the match before and after it. */
export interface Commit {
  id: string;
  before: Table;
  after: Match;
  move: Move;
}

function statusOf(table: Table): TableStatus {
  if (table.closed) return 'closed';
  if (isPaused(table)) return 'paused';

  return isSeriesUnderWay(table) ? 'playing' : 'waiting';
}

function dueDate(match: Match): Date | null {
  const due = dueAt(match);

  return due === null ? null : new Date(due);
}

function columnsOf(match: Match): Omit<Prisma.TableCreateManyInput, 'id'> {
  const table = match.state.G;

  return {
    stateId: match.state._stateID,
    state: JSON.stringify(match),
    dueAt: dueDate(match),
    status: statusOf(table),
    isPublic: table.settings.visibility === 'public',
    listing: asJson(listingOf(table)),
    company: people(table).filter((person) => person.present).length,
    userIds: table.closed ? [] : people(table).map((person) => person.id),
  };
}

export async function createTable({ prisma }: Database, id: string, match: Match): Promise<void> {
  await prisma.$transaction(async (transaction) => {
    await transaction.table.create({ data: { id, ...columnsOf(match) }, select: { id: true } });
    await noteSittings(transaction, id, match.state.G);
  });
}

/** Null when there is no such table, or it has not moved past `knownStateId`. */
export async function loadTable({ pool }: Database, id: string, knownStateId = -1): Promise<Match | null> {
  const text = 'SELECT state FROM "Table" WHERE id = $1 AND "stateId" > $2';
  const { rows } = await pool.query<{ state: string }>({ name: 'load-table', text, values: [id, knownStateId] });

  return rows.length === 0 ? null : (JSON.parse(rows[0].state) as Match);
}

export async function storedStateIds({ pool }: Database, ids: string[]): Promise<{ id: string; stateId: number }[]> {
  return (await pool.query('SELECT id, "stateId" FROM "Table" WHERE id = ANY($1)', [ids])).rows;
}

/** The rules never change a table in place, so parts that are the same object have not changed. */
export function touchesOnlyTheRound(before: Table, after: Table): boolean {
  return (['chairs', 'claims', 'settings', 'series', 'closed'] as const).every((part) => before[part] === after[part]);
}

const APPEND_MOVE = `
  WITH moved AS (
    UPDATE "Table" SET "stateId" = $2, state = $3, "dueAt" = $4 WHERE id = $1 AND "stateId" = $2 - 1 RETURNING id
  )
  INSERT INTO "Move" ("tableId", "stateId", player, name, args) SELECT id, $2, $5, $6, $7 FROM moved`;

/** Nearly every move comes this way, so it is one prepared statement. */
async function appendMove({ pool }: Database, { id, after, move }: Commit): Promise<boolean> {
  const values = [
    id,
    after.state._stateID,
    JSON.stringify(after),
    dueDate(after),
    move.player,
    move.name,
    JSON.stringify(move.args),
  ];
  const { rowCount } = await pool.query({ name: 'append-move', text: APPEND_MOVE, values });

  return rowCount === 1;
}

/** Stores a move, its state and any results together. False when another move got there first. */
export function commitMove(database: Database, commit: Commit): Promise<boolean> {
  const { id, before, after, move } = commit;
  const stateId = after.state._stateID;
  if (touchesOnlyTheRound(before, after.state.G)) return appendMove(database, commit);

  return database.prisma.$transaction(async (transaction) => {
    const { count } = await transaction.table.updateMany({
      where: { id, stateId: stateId - 1 },
      data: columnsOf(after),
    });
    if (count === 0) return false;

    await transaction.move.createMany({
      data: { tableId: id, stateId, player: move.player, name: move.name, args: asJson(move.args) },
    });
    if (move.name === 'sit') await noteSittings(transaction, id, after.state.G);
    await recordResults(transaction, id, before, after.state.G);
    if (after.state.G.closed) await transaction.chatLine.deleteMany({ where: { tableId: id } });

    return true;
  });
}

async function idsWhere({ prisma }: Database, where: Prisma.TableWhereInput): Promise<string[]> {
  const rows = await prisma.table.findMany({ where, select: { id: true } });

  return rows.map((row) => row.id);
}

export function countActiveTables({ prisma }: Database): Promise<number> {
  return prisma.table.count({ where: ACTIVE });
}

export function activeTableIds(database: Database): Promise<string[]> {
  return idsWhere(database, ACTIVE);
}

export function overdueTableIds(database: Database, before: number): Promise<string[]> {
  return idsWhere(database, { status: { in: ['waiting', 'playing', 'paused'] }, dueAt: { lt: new Date(before) } });
}

async function listWhere({ prisma }: Database, where: Prisma.TableWhereInput): Promise<ListedTable[]> {
  const rows = await prisma.table.findMany({
    where,
    select: { id: true, listing: true },
    orderBy: [{ company: 'desc' }, { createdAt: 'desc' }],
    take: LOBBY_LENGTH,
  });

  return rows.map(({ id, listing }) => ({ id, ...(listing as unknown as Listing) }));
}

/** The liveliest first. */
export function publicTables(database: Database, status: 'waiting' | 'playing'): Promise<ListedTable[]> {
  return listWhere(database, { status, isPublic: true });
}

/** Public tables that a stranger could sit at, the liveliest first. */
export function joinableTables(database: Database, status: 'waiting' | 'playing'): Promise<ListedTable[]> {
  return listWhere(database, { status, isPublic: true, listing: { path: ['welcoming'], equals: true } });
}

export function tablesOfUser(database: Database, userId: string): Promise<ListedTable[]> {
  return listWhere(database, { userIds: { has: userId } });
}

export async function listedTable(database: Database, id: string): Promise<ListedTable | null> {
  return (await listWhere(database, { id }))[0] ?? null;
}
