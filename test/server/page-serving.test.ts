import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { compressing } from '@/server/http/compressing';
import { setSecurityHeaders } from '@/server/http/guards';
import { PageCopies } from '@/server/http/page-copies';
import { inTurns, type Render } from '@/server/http/turns';
import { limitVisitors } from '@/server/http/visitors';
import { RATES } from '@/server/limits';

async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());

  return (path: string, headers: Record<string, string> = {}) =>
    fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, { headers });
}

function requestFor(url: string, address: string) {
  return { url, method: 'GET', headers: { 'x-forwarded-for': address } } as unknown as IncomingMessage;
}

test.each([
  ['gzip, deflate', 'gzip'],
  ['gzip, deflate, br, zstd', 'br'],
])('a browser that takes %s gets a page as %s, each part as it is ready', async (offered, chosen) => {
  let finish = () => {};
  const get = await serve(
    compressing(async (_request, response) => {
      response.writeHead(200, { 'content-type': 'text/html' }).write('大富豪');
      // As Next does after each part.
      (response as ServerResponse & { flush: () => void }).flush();
      finish = () => response.end(' is President');
    }),
  );

  const { headers, body } = await get('/', { 'accept-encoding': offered });
  const reader = body!.pipeThrough(new TextDecoderStream()).getReader();
  expect(headers.get('content-encoding')).toBe(chosen);
  expect((await reader.read()).value).toBe('大富豪');

  finish();
  expect((await reader.read()).value).toBe(' is President');
});

describe('copies of pages', () => {
  /** Its page shows a name, the request's headers, one script of its own and one that was smuggled in. */
  async function openSite() {
    const site = { name: 'Ann' as string | null, status: 200, renders: 0 };

    const render: Render = async ({ headers }, response) => {
      const [, nonce] = /'nonce-([^']+)'/.exec(String(headers['content-security-policy']))!;
      const shown = [site.name, headers['accept-language'], headers.cookie, headers.referer].join('|');

      site.renders++;
      response.writeHead(site.status, { 'content-type': 'text/html' });
      response.end(`${shown}<script nonce="${nonce}">ours("é")</script><script>theirs()</script>`);
    };
    const facts = async () => (site.name === null ? null : { name: site.name });
    const copies = new PageCopies(render, () => ({ keepMs: 60_000, facts }));

    const get = await serve(async (request, response) => {
      setSecurityHeaders(request, response, false);
      if (!(await copies.answer(request, response, request.url !== '/signed-in'))) await render(request, response);
    });
    const read = async (headers = {}, path = '/') => (await (await get(path, headers)).text()).split('<')[0];

    return Object.assign(site, { get, read });
  }

  test('after the first reader, any number share one render, until what it shows changes', async () => {
    const site = await openSite();

    await site.read();
    await Promise.all(Array.from({ length: 10 }, () => site.read()));
    expect(site.renders).toBe(2);

    site.name = 'Anonymous';
    expect(await site.read()).toMatch(/^Anonymous\|/);
    site.name = null;
    expect(await site.read()).toMatch(/^\|/);
  });

  test('a copy is for one language and one set of preferences, and holds nothing of its first reader', async () => {
    const site = await openSite();
    const german = { 'accept-language': 'de-CH', cookie: 'browser=one; preferences=dark', referer: 'http://private/' };

    for (const headers of [german, {}]) await site.read(headers);
    expect(await site.read(german)).toBe('Ann|de|preferences=dark|');
    expect(await site.read()).toBe('Ann|en||');
    await site.read({ 'accept-language': 'de', cookie: 'preferences=dark; next-auth.csrf-token=two; browser=two' });
    expect(site.renders).toBe(4);
  });

  test('none is kept of a page for someone signed in or with a token, or of an error', async () => {
    const site = await openSite();

    for (let count = 0; count < 3; count++) {
      await site.read({}, '/signed-in');
      await site.read({ authorization: 'Bearer token' });
    }
    expect(site.renders).toBe(6);

    site.status = 500;
    expect([(await site.get('/')).status, (await site.get('/')).status]).toEqual([500, 500]);
    site.status = 200;
    expect((await site.get('/')).status).toBe(200);
  });

  test('a copy allows its own scripts by their hashes, and no nonce', async () => {
    const site = await openSite();
    const hash = createHash('sha256').update('ours("é")').digest('base64');

    await site.read();
    expect((await site.get('/')).headers.get('content-security-policy')).toContain(
      `script-src 'self' 'sha256-${hash}';`,
    );
  });
});

describe('turns', () => {
  function openQueue(turn?: Parameters<typeof inTurns>[1]) {
    const begun: string[] = [];
    const ends: (() => void)[] = [];
    const render = inTurns(({ url }) => new Promise((end) => begun.push(url!) && ends.push(end)), turn);
    const ask = (url: string, address = 'club', destroyed = false) =>
      void render(requestFor(url, address), { destroyed } as ServerResponse);

    return { begun, ends, ask };
  }

  test('pages go one at a time, a busy address last, and calls do not wait', async () => {
    const { begun, ends, ask } = openQueue((rendering) => rendering);

    for (const url of ['/first', '/second', '/third']) ask(url);
    ask('/gone', 'impatient', true);
    ask('/other', 'home');
    ask('/api/tables');
    await expect.poll(() => begun).toEqual(['/api/tables', '/first']);

    ends[1]();
    await expect.poll(() => begun).toEqual(['/api/tables', '/first', '/other']);
  });

  test('a page that never ends does not hold up the next', async () => {
    const { begun, ask } = openQueue();

    ask('/hangs');
    ask('/next');
    await expect.poll(() => begun).toEqual(['/hangs', '/next']);
  });
});

test.each([
  ['page', '/rules', '/api/tables', /^Zu viele .* Sekunden?/],
  ['call', '/api/tables', '/rules', /"refused":"too-many".*"reason":"Too many requests\. Try again in/],
] as const)('a visitor’s address has only so many of a %s', async (rate, path, otherKind, reason) => {
  const admit = limitVisitors(async (authorization) => authorization === 'Bearer good');
  const get = await serve(async (request, response) => (await admit(request, response)) && response.end());
  const club = { 'x-forwarded-for': 'club', 'accept-language': 'de' };
  const statusOf = async (url: string, more = {}) => (await get(url, { ...club, ...more })).status;

  for (let count = 1; count < RATES[rate].points; count++) await admit(requestFor(path, 'club'), {} as ServerResponse);
  expect(await statusOf(path)).toBe(200);

  expect(await (await get(path, club)).text()).toMatch(reason);
  expect(await statusOf(path, { authorization: 'Bearer bad' })).toBe(429);
  expect(await statusOf(path, { authorization: 'Bearer good' })).toBe(200);
  expect(await statusOf(path, { 'x-forwarded-for': 'home' })).toBe(200);
  expect([await statusOf(otherKind), await statusOf('/api/health')]).toEqual([200, 200]);
});
