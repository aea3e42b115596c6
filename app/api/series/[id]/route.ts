import { services } from '@/server/accessor';

export async function GET(_request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const series = await services().replays.series((await params).id);

  return series === null
    ? Response.json({ reason: 'No series with a finished round has this id.' }, { status: 404 })
    : Response.json(series);
}
