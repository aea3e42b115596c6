import { services } from '@/server/accessor';

export async function GET(_request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const round = await services().replays.round((await params).id);

  return round === null
    ? Response.json({ reason: 'No finished round has this id.' }, { status: 404 })
    : Response.json(round.record);
}
