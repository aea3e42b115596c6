import { randomInt } from 'node:crypto';
import { Command, Option } from 'commander';
import { chooseAction } from '@/game/bots/choose';
import { refuse } from '@/game/bots/refusals';
import { SEED_LIMIT } from '@/game/random';
import { parseRecord } from '@/game/record/read';
import { BOT_LEVELS, type BotLevel } from '@/game/record/record';
import { replay } from '@/game/record/replay';
import { isRefusal, type Refusal } from '@/game/refusal';
import { writeAction } from '@/game/round/action';
import { awaited } from '@/game/round/position';
import { viewOf } from '@/game/round/view';
import { english } from '@/messages/catalogues';
import { refusalText } from '@/messages/words/refusals';
import { OperatorError } from '@/server/operator-error';
import { readSeed } from './number-arguments';
import { linesOf, recordsIn } from './record-file';

interface HintOptions {
  level: BotLevel;
  seed?: number;
}

function hintFor(text: string, { level, seed }: HintOptions): string | Refusal {
  const record = parseRecord(text);
  if (isRefusal(record)) return refuse.invalidRecord({ why: record });

  const rounds = replay(record);
  if (isRefusal(rounds)) return refuse.illegalAction({ at: rounds.at, why: rounds });

  const round = rounds[rounds.length - 1];
  const [seat] = awaited(round.position);
  if (seat === undefined) return refuse.roundOver();

  return writeAction(
    chooseAction(viewOf(round, seat), level, seed ?? randomInt(SEED_LIMIT)),
    round.position.rules.pack,
  );
}

async function printHints(file: string, options: HintOptions): Promise<void> {
  for await (const { text, line } of file === '-' ? linesOf(process.stdin) : recordsIn(file)) {
    const hint = hintFor(text, options);

    if (!isRefusal(hint)) {
      console.log(hint);
      continue;
    }

    // A reason may quote the record, which must not break the line or steer the terminal.
    const reason = refusalText(english, hint).replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');
    if (line === null) throw new OperatorError(reason);

    // On standard output, so that a program which waits for an answer to each line gets one.
    console.log(`error: ${reason}`);
    process.exitCode = 1;
  }
}

export function hintCommand(): Command {
  return new Command('hint')
    .description('print a bot’s move for the first seat that a round record waits for')
    .argument(
      '<file>',
      'one record; one on each line if the name ends in .jsonl; or - to answer each line of standard input',
    )
    .addOption(new Option('--level <level>', 'how well the bot plays').choices(BOT_LEVELS).default('expert'))
    .option('--seed <number>', 'give the same answer every time', readSeed)
    .action(printHints);
}
