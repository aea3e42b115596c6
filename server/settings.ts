import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { type Provider, readProviders } from './accounts/providers';
import { OperatorError } from './operator-error';

const YES_OR_NO: Record<string, string> = { true: '1', yes: '1', false: '0', no: '0' };

const PORT = 'must be a number from 0 to 65535';
const HOPS = 'must be the number of proxies in front of the server, such as 1';
const PACE = 'must be a number from 0 to 10, such as 0.5';
const COUNT = 'must be a whole number above 0';

const count = z.coerce.number(COUNT).int(COUNT).min(1, COUNT);
const port = z.coerce.number(PORT).int(PORT).min(0, PORT).max(65_535, PORT);

const schema = z.object({
  PORT: port.default(3000),
  HOST: z.string().optional(),
  DATA_DIR: z.string().default(envPaths('president', { suffix: '' }).data),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host/database')
    .optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'must look like redis://host:6379' }).optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'must look like https://cards.example.org' })
    .refine(
      (url) => URL.parse(url)?.pathname === '/',
      'cannot have a path, since the site needs a host name of its own',
    )
    .optional(),
  TRUST_PROXY: z.preprocess(
    (value) => YES_OR_NO[String(value).toLowerCase()] ?? value,
    z.coerce.number(HOPS).int(HOPS).min(0, HOPS).default(0),
  ),
  MAX_SOCKETS: count.default(20_000),
  MAX_TABLES: count.default(5000),
  PACE: z.coerce.number(PACE).min(0, PACE).max(10, PACE).default(1),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
  METRICS_PORT: port.optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
});

export interface ServerSettings {
  port: number;
  /** Every interface when not set, so that phones on the same network can join. */
  host?: string;
  dataDir: string;
  databaseUrl?: string;
  redisUrl?: string;
  /** An origin, with no path. */
  publicUrl?: string;
  /** How many proxies' forwarding headers to believe. */
  trustedProxies: number;
  /** For this server. */
  maxSockets: number;
  /** For the whole site. Paused tables do not count. */
  maxTables: number;
  pace: number;
  logLevel: string;
  metrics?: { port: number; host: string };
  providers: Provider[];
}

/** A setting that is empty counts as not set. */
export function readSettings(env: Record<string, string | undefined>): ServerSettings {
  const given = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]));
  const { success, data, error } = schema.safeParse(given);
  if (!success) throw new OperatorError(`${String(error.issues[0].path[0])}: ${error.issues[0].message}.`);

  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    redisUrl: data.REDIS_URL,
    publicUrl: data.PUBLIC_URL && new URL(data.PUBLIC_URL).origin,
    trustedProxies: data.TRUST_PROXY,
    maxSockets: data.MAX_SOCKETS,
    maxTables: data.MAX_TABLES,
    pace: data.PACE,
    logLevel: data.LOG_LEVEL,
    metrics: data.METRICS_PORT === undefined ? undefined : { port: data.METRICS_PORT, host: data.METRICS_HOST },
    providers: readProviders(given),
  };
}
