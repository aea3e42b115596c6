import type { Day } from '@/game/daily/days';
import type { RoundRecord } from '@/game/record/record';
import { DEFAULT_RULES } from '@/game/rules/options';
import { DEFAULT_PRESET, type PresetName } from '@/game/rules/presets';
import { ANONYMOUS } from '@/game/table/player-names';
import type { RoundSummary } from '@/game/table/series/recap';
import type { Settings } from '@/game/table/settings';
import { type Placed, placings } from '@/game/table/series/standings';
import type { Player, Standing } from '@/game/table/table';
import { type TitleSet, titleSetOf } from '@/game/table/title-names';
import type { Database } from '../database';
import type { Round, Series } from '../generated/client';
import { wholeSettings } from '../tables/brief';
import { openTo } from './open-rounds';
import { headOf, recordOf } from './packed-record';
import { nameRows, neighbourRows, type RoundRow, roundRows, type SeriesRow, seriesRows } from './rows';
import { lastPlayedBy, openRoundsOf, type Span } from './series-rounds';

const RECENT_ROUNDS = 8;
const HISTORY_PAGE = 10;

/** A player as they are called today. Only members have a page. */
type Named<Who extends Player = Player> = Who & { member: boolean };

export interface StoredRound {
  id: string;
  seriesId: string;
  number: number;
  titleSet: TitleSet;
  /** By seat. */
  players: Named[];
  record: RoundRecord;
  previousRoundId: string | null;
  nextRoundId: string | null;
  daily: RoundRow['daily'];
}

export interface RecentRound {
  id: string;
  preset: PresetName;
  /** In finishing order. */
  players: Named[];
  endedAt: string;
}

export interface StoredSeries {
  id: string;
  isPublic: boolean;
  rated: boolean;
  settings: Settings;
  /** The day, if it is a try at the daily deal. `settings` then has the default rules, and each record its own. */
  day: Day | null;
  /** Best first. */
  standings: Named<Placed>[];
  roundsPlayed: number;
  /** All of them, unless only some were asked for. */
  rounds: RoundSummary[];
  ratings: SeriesRow['ratings'];
  startedAt: string;
  endedAt: string | null;
}

export interface History {
  series: StoredSeries[];
  /** The cursor of the next page, if there is one. */
  older: string | null;
}

type Namer = <Who extends Player>(player: Who) => Named<Who>;

export async function namerFor(database: Database, players: Player[]): Promise<Namer> {
  const ids = players.filter((player) => player.level === null).map((player) => player.id);
  const users = await nameRows(database, ids);

  return (player) => {
    if (player.level !== null) return { ...player, member: false };

    const user = users.find(({ id }) => id === player.id);

    return { ...player, name: user?.name ?? ANONYMOUS, member: Boolean(user?.nameKey) };
  };
}

export function placesOf(round: Pick<Round, 'places'>): RoundSummary['places'] {
  return round.places as RoundSummary['places'];
}

export function playersOf(round: Round): Player[] {
  const { players, bots } = headOf(round);

  return round.playerIds.map((id, seat) => ({ id, name: players[seat], level: bots?.[seat] ?? null }));
}

export function titleSetOfRound(round: RoundRow): TitleSet {
  return titleSetOf({ ...wholeSettings(round.settings), preset: headOf(round).rules.preset });
}

function standingsOf(series: Series): Standing[] {
  return series.standings as unknown as Standing[];
}

export async function findRound(database: Database, id: string, viewerId: string | null): Promise<StoredRound | null> {
  const round = (await roundRows(database, [id])).at(0);
  if (round === undefined) return null;

  const { seriesId, number, daily } = round;
  const open = await openTo(database, viewerId, [round, ...(await neighbourRows(database, round))]);
  if (!open.includes(round)) return null;

  const players = playersOf(round).map(await namerFor(database, playersOf(round)));
  const { format, rules, players: _stored, ...rest } = recordOf(round);

  return {
    id,
    seriesId,
    number,
    titleSet: titleSetOfRound(round),
    players,
    record: { format, rules, players: players.map((player) => player.name), ...rest },
    previousRoundId: open.find((other) => other.number < number)?.id ?? null,
    nextRoundId: open.find((other) => other.number > number)?.id ?? null,
    daily,
  };
}

export async function summariesOf(database: Database, rounds: Round[]): Promise<RecentRound[]> {
  const named = await namerFor(database, rounds.flatMap(playersOf));

  return rounds.map((round) => {
    const players = playersOf(round).map(named);

    return {
      id: round.id,
      preset: headOf(round).rules.preset,
      players: placesOf(round).flatMap(({ player }) => players.find(({ id }) => id === player) ?? []),
      endedAt: round.endedAt.toISOString(),
    };
  });
}

export async function recentRounds(database: Database): Promise<RecentRound[]> {
  const latest = await database.prisma.round.findMany({
    where: { isPublic: true },
    orderBy: { endedAt: 'desc' },
    take: RECENT_ROUNDS,
  });

  return summariesOf(database, await openTo(database, null, latest));
}

function termsOf(settings: Settings, day: Day | null): Pick<StoredSeries, 'settings' | 'day'> {
  return { settings: day === null ? settings : { ...settings, preset: DEFAULT_PRESET, rules: DEFAULT_RULES }, day };
}

/** In the order of the ids given. Standings tell of every round, so a series is left out unless all are open to the viewer. */
async function storedSeries(
  database: Database,
  ids: string[],
  viewerId: string | null,
  span: Span | null,
): Promise<StoredSeries[]> {
  const found = await seriesRows(database, ids);
  const rounds = await openRoundsOf(database, found, viewerId, span);
  const rows = found.flatMap((row) => {
    const own = rounds.get(row.id);

    return own === undefined ? [] : { ...row, rounds: own };
  });
  const named = await namerFor(database, rows.flatMap(standingsOf));

  return rows.map((row) => ({
    id: row.id,
    isPublic: row.isPublic,
    rated: row.rated,
    ...termsOf(wholeSettings(row.settings), row.rounds.at(0)?.day ?? null),
    standings: placings({ standings: standingsOf(row) }, wholeSettings(row.settings).scoring).map(named),
    roundsPlayed: row.roundsPlayed,
    rounds: row.rounds.map((round) => ({ id: round.id, number: round.number, places: placesOf(round) })),
    ratings: row.ratings,
    startedAt: row.startedAt.toISOString(),
    endedAt: row.endedAt?.toISOString() ?? null,
  }));
}

/** Those with a finished round. A rated series can be stored with none, and is then only a line in its players' histories. */
export async function findSeries(
  database: Database,
  ids: string[],
  viewerId: string | null,
  span: Span | null = null,
): Promise<StoredSeries[]> {
  return (await storedSeries(database, ids, viewerId, span)).filter(({ rounds }) => rounds.length > 0);
}

/** One page of a player's series, newest first. Those at link-only tables are listed only to the player. */
export async function historyOfUser(
  database: Database,
  userId: string,
  viewerId: string | null,
  cursor: string | null,
  mostRounds: number | null = null,
): Promise<History> {
  const { seriesPlayer } = database.prisma;
  const from =
    cursor === null
      ? null
      : await seriesPlayer.findUnique({ where: { seriesId_userId: { seriesId: cursor, userId } } });

  const rows = await seriesPlayer.findMany({
    where: {
      userId,
      ...(viewerId !== userId && { isPublic: true }),
      ...(from && {
        joinedAt: { lte: from.joinedAt },
        NOT: { joinedAt: from.joinedAt, seriesId: { gte: from.seriesId } },
      }),
    },
    orderBy: [{ joinedAt: 'desc' }, { seriesId: 'desc' }],
    take: HISTORY_PAGE + 1,
    select: { seriesId: true },
  });
  const ids = rows.slice(0, HISTORY_PAGE).map((row) => row.seriesId);
  const span = mostRounds === null ? null : await lastPlayedBy(database, userId, ids, mostRounds);

  return {
    series: await storedSeries(database, ids, viewerId, span),
    older: rows.length > HISTORY_PAGE ? ids[HISTORY_PAGE - 1] : null,
  };
}
