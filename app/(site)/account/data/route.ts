import { Readable } from 'node:stream';
import { currentCaller } from '@/app/_server/caller';
import { isRefusal, type Refusal } from '@/game/refusal';
import { services } from '@/server/accessor';
import { DATA_FILE } from './file-name';

function asFile(data: AsyncIterable<string> | Refusal): Response {
  if (isRefusal(data)) return new Response(data.reason, { status: data.refused === 'too-many' ? 429 : 401 });

  return new Response(Readable.toWeb(Readable.from(data, { objectMode: false })) as ReadableStream, {
    headers: {
      'content-type': 'application/json; charset=utf-8',
      'content-disposition': `attachment; filename="${DATA_FILE}"`,
      'cache-control': 'no-store',
    },
  });
}

export async function GET(): Promise<Response> {
  return asFile(await services().account.download(await currentCaller()));
}

/** For a banned member, whose name and password are the body. */
export async function POST(request: Request): Promise<Response> {
  const credentials = Object.fromEntries(new URLSearchParams(await request.text()));

  return asFile(await services().account.downloadBanned(await currentCaller(), credentials));
}
