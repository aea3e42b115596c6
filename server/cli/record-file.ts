import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { MAX_RECORD_BYTES } from '@/game/record/read';
import { fileProblem, OperatorError } from '@/server/operator-error';

export interface RecordText {
  text: string;
  /** Null when the file is one record. */
  line: number | null;
}

export async function* linesOf(input: NodeJS.ReadableStream): AsyncGenerator<RecordText> {
  let line = 0;

  for await (const text of createInterface({ input, crlfDelay: Infinity })) {
    line++;
    if (text.trim() !== '') yield { text, line };
  }
}

async function* wholeOf(file: string): AsyncGenerator<RecordText> {
  const chunks = await createReadStream(file, { encoding: 'utf8', end: MAX_RECORD_BYTES }).toArray();

  yield { text: chunks.join(''), line: null };
}

/** The one record of a file, or one for each line that is not blank when its name ends in `.jsonl`. */
export async function* recordsIn(file: string): AsyncGenerator<RecordText> {
  try {
    yield* file.toLowerCase().endsWith('.jsonl') ? linesOf(createReadStream(file, 'utf8')) : wholeOf(file);
  } catch (error) {
    throw new OperatorError(`Cannot read ${file}: ${fileProblem(error)}.`);
  }
}
