import { constants, createReadStream, createWriteStream } from 'node:fs';
import { access, lstat, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { newId } from '@/server/ids';
import { fileProblem, OperatorError } from '@/server/operator-error';
import { type Backup, parseBackup, writeBackup } from '@/server/store/backup/format';

const CHUNK_BYTES = 256 * 1024;

/** Typing `backup` for `restore` must not cost someone their only backup. */
export async function checkDestination(file: string, replace: boolean): Promise<void> {
  await access(`${dirname(file)}/`, constants.W_OK).catch((error: unknown) => {
    throw new OperatorError(`Cannot write ${file}: ${fileProblem(error)}.`);
  });

  const existing = await lstat(file).catch(() => null);
  if (existing === null) return;

  if (!existing.isFile()) throw new OperatorError(`Cannot write ${file}: it is not an ordinary file.`);
  if (!replace) throw new OperatorError(`${file} already exists. Choose another name, or add --replace.`);
}

/** The file takes its name only when it is whole and on the disk. */
export async function saveBackupFile(file: string, backup: Backup, signal: AbortSignal): Promise<void> {
  const draft = `${file}.${newId()}.part`;

  try {
    const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });

    await pipeline(writeBackup(backup), createGzip(), output, { signal });
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);

    throw new OperatorError(`Cannot write ${file}: ${signal.aborted ? 'interrupted' : fileProblem(error)}.`);
  }
}

export function openBackupFile(file: string): Promise<Backup> {
  const text = createGunzip({ chunkSize: CHUNK_BYTES }).setEncoding('utf8');
  createReadStream(file)
    .on('error', (error) => text.destroy(new OperatorError(`Cannot read ${file}: ${fileProblem(error)}.`)))
    .pipe(text);

  return parseBackup(text);
}

/** Reads the file to its end, which checks its checksum and its count of rows. */
export async function checkBackupFile(file: string): Promise<void> {
  try {
    for await (const batch of (await openBackupFile(file)).batches) void batch;
  } catch (error) {
    if (error instanceof OperatorError) throw error;

    throw new OperatorError(`${file} is damaged, cut short or not a backup, so nothing was restored.`);
  }
}
