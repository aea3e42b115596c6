import { connection } from 'next/server';
import { services } from '@/server/accessor';

export async function GET(): Promise<Response> {
  await connection();

  const { waiting, playing } = await services().tables.lobby();

  return Response.json([...waiting, ...playing]);
}
