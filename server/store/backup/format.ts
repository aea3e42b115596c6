// A backup is lines of JSON: a header, and then each table's rows in the header's order.
import { z } from 'zod';
import { OperatorError } from '@/server/operator-error';

const FORMAT_NAME = 'president-backup/';
export const BACKUP_FORMAT = `${FORMAT_NAME}1`;

const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  madeAt: z.iso.datetime(),
  /** The schema that the rows fit. A later version restores them into that schema, and then migrates. */
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  /** No table comes before one that it refers to. */
  tables: z.array(z.object({ name: z.string(), rows: z.int().min(0) })),
});

export type Header = z.infer<typeof headerSchema>;

export interface Batch {
  table: string;
  /** Each is JSON as Postgres wrote it. It is never parsed here, so no number or time is rounded. */
  rows: string[];
}

export interface Backup {
  header: Header;
  batches: AsyncIterable<Batch>;
}

export function rowsIn({ tables }: Header): number {
  return tables.reduce((sum, table) => sum + table.rows, 0);
}

export async function* writeBackup({ header, batches }: Backup): AsyncGenerator<string> {
  yield `${JSON.stringify(header)}\n`;

  for await (const { rows } of batches) yield `${rows.join('\n')}\n`;
}

/** Hands out whole lines, as many at a time as have arrived. */
class Lines {
  private readonly chunks: AsyncIterator<string>;
  private whole: string[] = [];
  private partial = '';

  constructor(text: AsyncIterable<string>) {
    this.chunks = text[Symbol.asyncIterator]();
  }

  /** Empty at the end of the text. */
  async take(most: number): Promise<string[]> {
    while (this.whole.length === 0) {
      const { done, value } = await this.chunks.next();
      if (done) break;

      this.whole = (this.partial + value).split('\n');
      this.partial = this.whole.pop() ?? '';
    }

    return this.whole.splice(0, most);
  }
}

function readHeader(line = ''): Header {
  if (line.startsWith(`{"format":"${BACKUP_FORMAT}"`)) return headerSchema.parse(JSON.parse(line));

  throw new OperatorError(
    line.startsWith(`{"format":"${FORMAT_NAME}`)
      ? 'This backup is from a newer version of President. Upgrade first.'
      : 'This file is not a President backup.',
  );
}

async function* readBatches(lines: Lines, { tables }: Header): AsyncGenerator<Batch> {
  for (const table of tables) {
    for (let left = table.rows; left > 0;) {
      const rows = await lines.take(left);
      if (rows.length === 0) throw new Error(`it ends in the middle of ${table.name}`);

      left -= rows.length;
      yield { table: table.name, rows };
    }
  }

  // Reading on to the end is also what checks a compressed file's checksum.
  if ((await lines.take(1)).length > 0) throw new Error('it has more rows than its header lists');
}

export async function parseBackup(text: AsyncIterable<string>): Promise<Backup> {
  const lines = new Lines(text);
  const header = readHeader((await lines.take(1))[0]);

  return { header, batches: readBatches(lines, header) };
}
