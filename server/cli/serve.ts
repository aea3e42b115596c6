import { once } from 'node:events';
import { createServer, type RequestListener, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { registerServices } from '@/server/accessor';
import { localOrigin, networkOrigin } from '@/server/http/addresses';
import { settleForwarding } from '@/server/http/forwarding';
import { admitBody, setSecurityHeaders } from '@/server/http/guards';
import { createLog, type Log } from '@/server/log';
import { OperatorError } from '@/server/operator-error';
import { PACKAGE_ROOT } from '@/server/package-root';
import type { ServerSettings } from '@/server/settings';
import { type Core, startCore } from './core';

const DRAIN_MS = 10_000;

const LISTEN_PROBLEMS: Record<string, string> = {
  EADDRINUSE: 'it is already in use. Choose another with --port',
  EACCES: 'this user may not open it. Choose one above 1023 with --port',
};

const answerStarting: RequestListener = (_request, response) => {
  response
    .writeHead(503, { 'content-type': 'text/plain', 'retry-after': '2', refresh: '2' })
    .end('President is starting.\n');
};

async function listen(http: HttpServer, { port, host }: ServerSettings): Promise<number> {
  try {
    await once(http.listen(port, host), 'listening');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;

    throw new OperatorError(`Cannot listen on port ${port}: ${LISTEN_PROBLEMS[code] ?? message}.`);
  }

  return (http.address() as AddressInfo).port;
}

async function preparePages(http: HttpServer, settings: ServerSettings): Promise<RequestListener> {
  // next-auth then takes the site's address from each request, so sign-in works by any host name and port.
  process.env.AUTH_TRUST_HOST = 'true';
  delete process.env.NEXTAUTH_URL;
  process.env.NEXT_TELEMETRY_DISABLED = '1';

  const { default: next } = await import('next');
  const dev = process.env.NODE_ENV === 'development';
  const site = next({
    dev,
    dir: PACKAGE_ROOT,
    httpServer: http,
    port: settings.port,
  });
  await site.prepare();

  const handle = site.getRequestHandler();

  return (request, response) => {
    settleForwarding(request, settings);
    setSecurityHeaders(request, response, dev);
    if (admitBody(request, response)) void handle(request, response);
  };
}

function stopOnSignal(http: HttpServer, core: Core, log: Log): void {
  let isStopping = false;

  async function stop(): Promise<void> {
    if (isStopping) return;
    isStopping = true;

    log.info('Stopping');
    setTimeout(() => process.exit(1), DRAIN_MS).unref();
    http.close();
    await core.stop();
    process.exit(0);
  }

  process.on('SIGTERM', stop).on('SIGINT', stop).on('SIGHUP', stop);
}

function announce(settings: ServerSettings, log: Log): void {
  const network = networkOrigin(settings);

  log.info(`President is ready at ${settings.publicUrl ?? localOrigin(settings)}`);
  if (network !== null && settings.publicUrl === undefined) log.info(`Phones on this network can open ${network}`);
  if (settings.databaseUrl === undefined) log.info(`Data is kept in ${settings.dataDir}`);
}

/** Serves the pages and live play on one port. */
export async function serve(given: ServerSettings): Promise<void> {
  const log = createLog(given.logLevel);
  let answer = answerStarting;

  // The port comes first, so that a busy one leaves the database untouched.
  const http = createServer((request, response) => answer(request, response));
  const settings = { ...given, port: await listen(http, given) };

  const core = await startCore(http, settings, log);
  registerServices(core.services);
  stopOnSignal(http, core, log);

  answer = await preparePages(http, settings);
  announce(settings, log);
}
