import { once } from 'node:events';
import { createServer, type RequestListener, type Server as HttpServer, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { registerServices } from '@/server/accessor';
import { readSession } from '@/server/accounts/cookies';
import { cookiesToRenew } from '@/server/accounts/renewal';
import { compressing } from '@/server/http/compressing';
import { settleForwarding } from '@/server/http/forwarding';
import { admitBody, admitPath, setSecurityHeaders } from '@/server/http/guards';
import { PageCopies } from '@/server/http/page-copies';
import { inTurns, type Render } from '@/server/http/turns';
import { limitVisitors } from '@/server/http/visitors';
import { captureConsole, createLog, type Log } from '@/server/log';
import { PACKAGE_ROOT } from '@/server/package-root';
import type { Services } from '@/server/services/services';
import { sharedPageAt } from '@/server/services/shared-pages';
import type { ServerSettings } from '@/server/settings';
import { announce } from './banner';
import { type Core, startCore } from './core';
import { listen } from './listen';
import { dropStartupGarbageIfIdle } from './startup-garbage';

const DRAIN_MS = 10_000;
const REQUESTS_MS = 3000;

const underWay = new Set<ServerResponse>();

const answerStarting: RequestListener = (_request, response) => {
  response
    .writeHead(503, { 'content-type': 'text/plain', 'retry-after': '2', refresh: '2' })
    .end('President is starting.\n');
};

async function prepareNext(http: HttpServer, { port }: ServerSettings, dev: boolean): Promise<Render> {
  // next-auth then takes the site's address from each request, so sign-in works by any host name and port.
  process.env.AUTH_TRUST_HOST = 'true';
  delete process.env.NEXTAUTH_URL;
  process.env.NEXT_TELEMETRY_DISABLED = '1';

  const { default: next } = await import('next');
  const site = next({
    dev,
    dir: PACKAGE_ROOT,
    // Next would route every socket's upgrade, which only its hot reload needs. It is given a server that never listens.
    httpServer: dev ? http : createServer(),
    port,
  });
  await site.prepare();

  return site.getRequestHandler();
}

async function preparePages(http: HttpServer, settings: ServerSettings, services: Services): Promise<RequestListener> {
  const { accounts } = services;
  const dev = process.env.NODE_ENV === 'development';
  const render = inTurns(compressing(await prepareNext(http, settings, dev)));
  const copies = new PageCopies(render, (url) => (dev ? null : sharedPageAt(services, url)));
  const admitVisitor = limitVisitors(async (authorization) => (await accounts.viewer('', authorization)) !== null);

  return async (request, response) => {
    underWay.add(response.once('close', () => underWay.delete(response)));
    settleForwarding(request, settings);
    setSecurityHeaders(request, response, dev);
    if (!admitBody(request, response) || !admitPath(request, response)) return;

    const isVisitor = (await readSession(request.headers.cookie ?? '', accounts.secret)) === null;
    if (isVisitor && !(await admitVisitor(request, response))) return;

    for (const cookie of await cookiesToRenew(request, accounts.secret)) response.appendHeader('set-cookie', cookie);
    if (!(await copies.answer(request, response, isVisitor))) void render(request, response);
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
    await Promise.race([
      Promise.allSettled([...underWay].map((response) => once(response, 'close'))),
      sleep(REQUESTS_MS),
    ]);
    await core.stop();
    process.exit(0);
  }

  process.on('SIGTERM', stop).on('SIGINT', stop).on('SIGHUP', stop);
}

/** Serves the pages and live play on one port. */
export async function serve(given: ServerSettings): Promise<void> {
  const log = createLog(given.logLevel);
  let answer = answerStarting;

  // The ports come first, so that a busy one leaves the database untouched.
  const http = createServer((request, response) => answer(request, response));
  const settings = { ...given, port: await listen(http, given, '--port', 'HOST') };
  const metricsHttp = createServer();
  if (settings.metrics) await listen(metricsHttp, settings.metrics, 'METRICS_PORT', 'METRICS_HOST');

  const core = await startCore(http, settings, log);
  if (settings.metrics) {
    const { serveMetrics } = await import('@/server/metrics');
    metricsHttp.on('request', serveMetrics(core.live, core.database, core.thinkers));
  }
  registerServices(core.services);
  stopOnSignal(http, core, log);

  if (process.env.NODE_ENV === 'production') captureConsole(log);
  answer = await preparePages(http, settings, core.services);
  announce(settings, log);
  void dropStartupGarbageIfIdle();
}
