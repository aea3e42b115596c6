import type { Day } from '@/game/daily/days';
import type { PlayedOut } from '@/game/daily/play-out';
import type { RoundRecord } from '@/game/record/record';
import type { Deal } from '@/game/round/deal';
import { withDefaults } from '@/game/rules/options';
import type { PresetName } from '@/game/rules/presets';
import type { Board } from '@/game/table/table';
import { asJson, type Database } from '../database';
import type { Board as Columns } from '../generated/client';

/** pg gives a bigint as text. */
type Row = Omit<Columns, 'botSeed'> & { botSeed: string };

export interface StoredBoard {
  day: Day;
  number: number;
  board: Board;
  /** Null until Expert has played it. */
  expert: PlayedOut | null;
}

function fromRow(day: Day, { id, number, preset, botSeed, expertRecord, expertPoints, ...row }: Row): StoredBoard {
  const deal = row.deal as unknown as Deal;

  return {
    day,
    number,
    board: {
      id,
      preset: preset as PresetName,
      deal: { ...deal, rules: withDefaults(deal.rules) },
      botSeed: Number(botSeed),
    },
    expert: expertPoints === null ? null : { record: expertRecord as unknown as RoundRecord, points: expertPoints },
  };
}

/** None until someone has asked to play that day. */
export async function boardsOf({ pool }: Database, day: Day): Promise<StoredBoard[]> {
  const { rows } = await pool.query<Row>('SELECT * FROM "Board" WHERE day = $1 ORDER BY number', [day]);

  return rows.map((row) => fromRow(day, row));
}

/** Where two servers store a day's boards at once, the first stand. */
export async function saveBoards({ prisma }: Database, day: Day, boards: Board[]): Promise<void> {
  const data = boards.map((board, index) => ({ ...board, day, number: index + 1, deal: asJson(board.deal) }));

  await prisma.board.createMany({ data, skipDuplicates: true });
}

export async function saveExpert({ prisma }: Database, id: string, { record, points }: PlayedOut): Promise<void> {
  await prisma.board.updateMany({
    where: { id, expertPoints: null },
    data: { expertRecord: asJson(record), expertPoints: points },
  });
}

export async function firstStoredDay({ prisma }: Database): Promise<Day | null> {
  return (
    (await prisma.board.findFirst({ where: { day: { not: null } }, orderBy: { day: 'asc' }, select: { day: true } }))
      ?.day ?? null
  );
}
