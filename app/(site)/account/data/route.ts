import { Readable } from 'node:stream';
import { currentCaller } from '@/app/_server/caller';
import { isRefusal } from '@/game/refusal';
import { services } from '@/server/accessor';

export async function GET(): Promise<Response> {
  const data = await services().account.download(await currentCaller());
  if (isRefusal(data)) return new Response(data.reason, { status: data.refused === 'signed-out' ? 401 : 429 });

  return new Response(Readable.toWeb(Readable.from(data, { objectMode: false })) as ReadableStream, {
    headers: {
      'content-type': 'application/json; charset=utf-8',
      'content-disposition': 'attachment; filename="president-account.json"',
      'cache-control': 'no-store',
    },
  });
}
