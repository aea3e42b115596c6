import type { PoolClient } from 'pg';

const TABLES = `
  SELECT child.relname::text AS name, ARRAY(
    SELECT parent.relname::text FROM pg_constraint link JOIN pg_class parent ON parent.oid = link.confrelid
    WHERE link.conrelid = child.oid AND link.contype = 'f'
  ) AS parents
  FROM pg_class child JOIN pg_namespace space ON space.oid = child.relnamespace
  WHERE child.relkind = 'r' AND space.nspname = current_schema() AND child.relname <> '_prisma_migrations'
  ORDER BY 1`;

/** Every table, each after those that it refers to. The database itself is asked, so there is no list to keep up. */
export async function tableNames(client: PoolClient): Promise<string[]> {
  const { rows } = await client.query<{ name: string; parents: string[] }>(TABLES);
  const ordered: string[] = [];

  while (ordered.length < rows.length) {
    const next = rows.find(
      ({ name, parents }) => !ordered.includes(name) && parents.every((parent) => ordered.includes(parent)),
    );
    if (next === undefined) throw new Error('Tables that refer to each other in a circle cannot be backed up.');

    ordered.push(next.name);
  }

  return ordered;
}
