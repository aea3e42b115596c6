import type pg from 'pg';
import { Prisma } from '@/server/store/generated/client';

/** Every row of every model in the schema, as text and in one order. */
export async function dumpOf(session: Pick<pg.Pool, 'query'>): Promise<Record<string, string[]>> {
  const dump: Record<string, string[]> = {};

  for (const model of Object.values(Prisma.ModelName)) {
    const { rows } = await session.query(`SELECT t::text AS row FROM "${model}" t`);
    dump[model] = rows.map(({ row }) => row).sort();
  }

  return dump;
}
