// The reports as moderators see them, and their settling.
import type { Channel } from '@/game/table/protocol';
import type { Database } from '../database';
import type { Prisma, Report } from '../generated/client';
import { type Overseen, overseenOf } from '../users/oversight';
import { departedPlayers, dropSettledDeparted } from './departed';

/** Every verdict sends the page again, and each player's reports and chat weigh about 12 kB. */
const PLAYERS_A_PAGE = 5;
const REPORTS_SHOWN = 5;

export interface StoredReport {
  id: string;
  reporter: string | null;
  tableId: string | null;
  lineId: string | null;
  /** A copy of a text outside the chat, and the page that showed it. */
  quoted: { kind: string; text: string; path: string } | null;
  note: string;
  madeAt: string;
  /** Oldest first. */
  lines: { id: string; speaker: string; name: string; channel: Channel; text: string }[];
}

export interface ReportedPlayer {
  player: Overseen;
  /** The account has been deleted. */
  departed: boolean;
  count: number;
  /** The latest few. */
  reports: StoredReport[];
}

export type ReportState = 'open' | 'handled';

export interface QueuePage {
  players: ReportedPlayer[];
  /** How many players the next page has. */
  next: number;
}

type ReportRow = Omit<StoredReport, 'quoted' | 'madeAt'> &
  Pick<Report, 'textKind' | 'text' | 'textPath' | 'createdAt'> & { playerId: string };

function reportOf({ playerId, textKind, text, textPath, createdAt, ...report }: ReportRow): StoredReport {
  const isOfText = textKind !== null && text !== null && textPath !== null;

  return {
    ...report,
    quoted: isOfText ? { kind: textKind, text, path: textPath } : null,
    madeAt: createdAt.toISOString(),
  };
}

function about(playerId: string): Prisma.ReportWhereInput {
  return { OR: [{ reportedId: playerId }, { departedId: playerId }] };
}

/** The latest few about each of these players, in one query however long the queue is. */
function latestReports({ prisma }: Database, playerIds: string[], state: ReportState): Promise<ReportRow[]> {
  return prisma.$queryRaw<ReportRow[]>`
    SELECT player.id AS "playerId", report.id, reporter.name AS reporter, "tableId", "lineId", note,
      "textKind", text, "textPath", report."createdAt",
      (
        SELECT coalesce(json_agg(said ORDER BY line."saidAt"), '[]')
        FROM "ReportLine" line LEFT JOIN "User" author ON author.id = line."userId", LATERAL (
          SELECT line."lineId" AS id, coalesce(author.id, departed.id) AS speaker,
            coalesce(author.name, departed.name) AS name, line.channel, line.text
        ) said
        WHERE line."reportId" = report.id AND said.speaker IS NOT NULL
      ) AS lines
    FROM unnest(${playerIds}::text[]) AS player (id)
    CROSS JOIN LATERAL (
      SELECT * FROM "Report"
      WHERE ("reportedId" = player.id OR "departedId" = player.id) AND ("handledAt" IS NULL) = ${state === 'open'}
      ORDER BY "createdAt" DESC, "Report".id LIMIT ${REPORTS_SHOWN}
    ) report
    LEFT JOIN "User" reporter ON reporter.id = report."reporterId"
    LEFT JOIN "DepartedPlayer" departed ON departed.id = report."departedId"
    ORDER BY report."createdAt" DESC, report.id`;
}

/** One entry a player, so that a flood of reports about one hides no other. Those who have waited longest come first. */
export async function reportedPlayers(database: Database, state: ReportState, skipped: number): Promise<QueuePage> {
  const twoPages = await database.prisma.report.groupBy({
    by: ['reportedId', 'departedId'],
    where: { handledAt: state === 'open' ? null : { not: null } },
    _count: true,
    orderBy: [
      state === 'open' ? { _min: { createdAt: 'asc' } } : { _max: { handledAt: 'desc' } },
      { reportedId: 'asc' },
      { departedId: 'asc' },
    ],
    skip: skipped,
    take: 2 * PLAYERS_A_PAGE,
  });
  const groups = twoPages.slice(0, PLAYERS_A_PAGE);
  const ids = groups.flatMap(({ reportedId, departedId }) => reportedId ?? departedId ?? []);
  const users = await database.prisma.user.findMany({ where: { id: { in: ids } } });
  const known = [...users.map(overseenOf), ...(await departedPlayers(database, ids))];
  const latest = await latestReports(database, ids, state);

  const players = groups.flatMap(({ reportedId, departedId, _count: count }) => {
    const player = known.find(({ id }) => id === (reportedId ?? departedId));
    if (player === undefined) return [];

    const reports = latest.filter(({ playerId }) => playerId === player.id).map(reportOf);

    return { player, departed: departedId !== null, count, reports };
  });

  return { players, next: twoPages.length - groups.length };
}

async function settle(database: Database, where: Prisma.ReportWhereInput): Promise<void> {
  await database.prisma.report.updateMany({ where: { ...where, handledAt: null }, data: { handledAt: new Date() } });
  await dropSettledDeparted(database);
}

export function markHandled(database: Database, playerId: string): Promise<void> {
  return settle(database, about(playerId));
}

/** Leaves open any with something to read that the queue had no room to show, so that a flood of reports cannot bury one. */
export async function markShownHandled(database: Database, playerId: string): Promise<void> {
  const shownIds = (await latestReports(database, [playerId], 'open')).map(({ id }) => id);
  const bare = { note: '', text: null, lines: { none: {} } };

  await settle(database, { AND: about(playerId), OR: [{ id: { in: shownIds } }, bare] });
}

interface TextReference {
  textKind: string;
  textId: string;
}

/** The text that a report is about. Null for any other report. */
export async function textOfReport({ prisma }: Database, id: string): Promise<TextReference | null> {
  const { textKind = null, textId = null } = (await prisma.report.findUnique({ where: { id } })) ?? {};

  return textKind === null || textId === null ? null : { textKind, textId };
}

export function markTextHandled(database: Database, text: TextReference): Promise<void> {
  return settle(database, text);
}
