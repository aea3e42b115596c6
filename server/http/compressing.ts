import type { IncomingMessage, ServerResponse } from 'node:http';
import { constants } from 'node:zlib';
import compression from 'compression';
import type { Render } from './turns';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Most pages fit, so each takes one trip to zlib's threads. */
const chunkSize = 64 * 1024;

/** Next's own gzip takes a fifth of a page's CPU. Browsers offer Brotli over HTTPS, which is both smaller and cheaper. */
const compress = compression({
  level: 2,
  chunkSize,
  brotli: { chunkSize, params: { [constants.BROTLI_PARAM_QUALITY]: 2, [constants.BROTLI_PARAM_LGWIN]: 18 } },
}) as unknown as Middleware;

export function compressing(render: Render): Render {
  return (request, response) =>
    new Promise((resolve) => compress(request, response, () => resolve(render(request, response))));
}
