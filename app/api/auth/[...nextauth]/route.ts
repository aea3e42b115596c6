import type { NextRequest } from 'next/server';
import NextAuth from 'next-auth';
import { currentCaller } from '@/app/_server/caller';
import { services } from '@/server/accessor';

interface Context {
  params: Promise<{ nextauth: string[] }>;
}

async function handle(request: NextRequest, context: Context): Promise<Response> {
  const caller = await currentCaller();

  return NextAuth(request, context, services().authOptions(caller));
}

export { handle as GET, handle as POST };
