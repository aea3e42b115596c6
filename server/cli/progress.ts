import { type Backup, type Batch, rowsIn } from '@/server/store/backup/format';

/** A terminal's one line is redrawn often. A log gets a new line now and then. */
const EVERY_MS = process.stderr.isTTY ? 100 : 5000;

export function counted(rows: number): string {
  return rows.toLocaleString('en');
}

function show(text: string): void {
  process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${text}` : `${text}\n`);
}

/** The same backup, which says how far it has got as it is read. */
export function withProgress(doing: string, { header, batches }: Backup): Backup {
  const total = rowsIn(header);

  async function* reporting(): AsyncGenerator<Batch> {
    let done = 0;
    let shownAt = Date.now();

    try {
      for await (const batch of batches) {
        yield batch;
        done += batch.rows.length;
        if (Date.now() - shownAt < EVERY_MS && done < total) continue;

        shownAt = Date.now();
        show(`${doing}: ${Math.floor((100 * done) / total)}% (${counted(done)} of ${counted(total)} rows)`);
      }
    } finally {
      if (process.stderr.isTTY) show('');
    }
  }

  return { header, batches: reporting() };
}
