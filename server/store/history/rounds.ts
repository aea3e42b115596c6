import type { RoundRecord } from '@/game/record/record';
import type { RoundSummary } from '@/game/table/series/recap';
import type { TitleSet } from '@/game/table/title-names';
import type { Database } from '../database';
import { namerFor, placesOf, playersOf, titleSetOfRound } from '../results/archive';
import { openTo } from '../results/open-rounds';
import { recordOf } from '../results/packed-record';
import { roundRows } from '../results/rows';

export interface PlayedRound {
  id: string;
  number: number;
  titleSet: TitleSet;
  /** By seat. */
  names: string[];
  record: RoundRecord;
}

/** Those of these rounds that are open to the viewer, in the order of play. */
export async function findPlayedRounds(
  database: Database,
  ids: string[],
  viewerId: string | null,
): Promise<PlayedRound[]> {
  const found = (await roundRows(database, ids)).sort((a, b) => a.number - b.number);
  const rounds = await openTo(database, viewerId, found);
  const named = await namerFor(database, rounds.flatMap(playersOf));

  return rounds.map((round) => ({
    id: round.id,
    number: round.number,
    titleSet: titleSetOfRound(round),
    names: playersOf(round).map((player) => named(player).name),
    record: recordOf(round),
  }));
}

/** The rounds of a series up to a number. The caller has found the series open to the viewer. */
export async function roundsUpTo({ prisma }: Database, seriesId: string, upTo: number): Promise<RoundSummary[]> {
  const rounds = await prisma.round.findMany({
    where: { seriesId, number: { lte: upTo } },
    select: { id: true, number: true, places: true },
    orderBy: { number: 'asc' },
  });

  return rounds.map((round) => ({ ...round, places: placesOf(round) }));
}
