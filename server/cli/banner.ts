import { styleText } from 'node:util';
import { version } from '@/package.json';
import { localOrigin, networkOrigin } from '@/server/http/addresses';
import type { Log } from '@/server/log';
import type { ServerSettings } from '@/server/settings';

const LABELS = {
  url: 'Play here',
  network: 'On this network',
  data: 'Data',
  providers: 'Sign-in through',
  metrics: 'Metrics',
};

type Facts = Record<keyof typeof LABELS, string | undefined>;

function factsOf(settings: ServerSettings): Facts {
  const { publicUrl, databaseUrl, dataDir, providers, metrics } = settings;

  return {
    url: publicUrl ?? localOrigin(settings),
    network: publicUrl === undefined ? (networkOrigin(settings) ?? undefined) : undefined,
    data: databaseUrl === undefined ? dataDir : 'Postgres, at DATABASE_URL',
    providers: providers.map((provider) => provider.name).join(', ') || undefined,
    metrics: metrics && `${localOrigin(metrics)}/metrics`,
  };
}

function styled(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.hasColors() ? styleText(style, text) : text;
}

function bannerOf(facts: Facts): string {
  const rows = Object.entries(LABELS).flatMap(([key, label]) => {
    const fact = facts[key as keyof Facts];

    return fact === undefined ? [] : `${label.padEnd(17)}${fact.startsWith('http') ? styled('cyan', fact) : fact}`;
  });
  const title = `${styled('yellow', '♠')} ${styled('bold', 'President')} ${version} is ready`;

  return ['', title, '', ...rows, '', styled('dim', 'Press Ctrl+C to stop. Tables carry on when it is back.'), '']
    .map((line) => line && `  ${line}`)
    .join('\n');
}

/** A banner on a terminal, and one line of the log anywhere else. */
export function announce(settings: ServerSettings, log: Log): void {
  const facts = factsOf(settings);

  if (process.stdout.isTTY) process.stdout.write(`${bannerOf(facts)}\n`);
  else log.info({ version, ...facts }, `President is ready at ${facts.url}`);
}
