import { connection } from 'next/server';
import { services } from '@/server/accessor';

export async function GET(): Promise<Response> {
  await connection();

  if (await services().isHealthy()) return Response.json({ ok: true });

  return Response.json({ ok: false, reason: 'The database is out of reach.' }, { status: 503 });
}
