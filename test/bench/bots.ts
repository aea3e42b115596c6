import { Command, InvalidArgumentError, Option } from 'commander';
import { PRESET_NAMES, PRESETS } from '@/game/rules/presets';
import { type Duel, playDuel, YARDSTICK_RULES } from './bots-duel';

/** Deal N of a row comes from this seed plus N. Tuning uses seeds below it. */
const FIRST_UNSEEN_SEED = 1_000_000_000;

interface Row extends Omit<Duel, 'seed'> {
  name: string;
  /** The least mean points. Without one, the whole interval must lie above nothing. */
  target?: number;
}

const FOUR = { rules: YARDSTICK_RULES, players: 4, later: false, deals: 2000 };
const EXPERT = { ...FOUR, tested: 'expert', against: 'normal' } as const;

const PARTS: Record<string, Row[]> = {
  normal: [{ ...FOUR, name: 'Normal against lowest', tested: 'normal', against: 'easy', target: 0.7 }],
  'expert-lowest': [{ ...EXPERT, name: 'Expert against lowest', against: 'easy', target: 1.15 }],
  'expert-normal': [{ ...EXPERT, name: 'Expert against Normal', target: 0.45 }],
  players: [6, 8].map((players) => ({
    ...EXPERT,
    name: `Expert against Normal, ${players} players`,
    players,
    deals: 40,
  })),
  presets: PRESET_NAMES.map((name) => ({
    ...EXPERT,
    name: `Expert against Normal, ${name}`,
    rules: PRESETS[name].rules,
    deals: 40,
  })),
  exchange: [
    {
      ...EXPERT,
      name: 'Expert against Normal, points, later rounds',
      rules: PRESETS.points.rules,
      later: true,
      deals: 40,
    },
  ],
};

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text) || Number(text) < 2) {
    throw new InvalidArgumentError('It must be a whole number from 2 up.');
  }

  return Number(text);
}

function signed(points: number): string {
  return `${points < 0 ? '' : '+'}${points.toFixed(2)}`;
}

const options = new Command('bench:bots')
  .description('Plays duplicate deals, and prints mean points a round with 95% intervals.')
  .addOption(
    new Option('--part <names...>', 'run only these parts')
      .choices(Object.keys(PARTS))
      .default(Object.keys(PARTS), 'all'),
  )
  .option('--deals <number>', 'deals for each row (default: 2000 for the first three, then 40)', wholeNumber)
  .option('--seed <number>', 'the seed of the first deal', wholeNumber, FIRST_UNSEEN_SEED)
  .parse()
  .opts<{ part: string[]; deals?: number; seed: number }>();

console.log(
  '| bots | deals | points a round | target | met | CPU ms a decision | with a choice |\n|---|---|---|---|---|---|---|',
);

for (const row of options.part.flatMap((part) => PARTS[part])) {
  const deals = options.deals ?? row.deals;
  const { points, margin, thinkingMs, choosingMs } = playDuel({ ...row, deals, seed: options.seed });
  const met = row.target === undefined ? points > margin : points >= row.target;
  const target = row.target === undefined ? 'above 0' : signed(row.target);
  const cells = [
    row.name,
    deals,
    `${signed(points)} ± ${margin.toFixed(2)}`,
    target,
    met ? 'yes' : 'NO',
    thinkingMs.toFixed(2),
    choosingMs.toFixed(2),
  ];

  console.log(`| ${cells.join(' | ')} |`);
  if (!met) process.exitCode = 1;
}
