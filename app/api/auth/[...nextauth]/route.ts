import type { NextRequest } from 'next/server';
import NextAuth from 'next-auth';
import { currentCaller } from '@/app/_server/caller';
import { services } from '@/server/accessor';
import { oauthConfigOf } from './oauth';

interface Context {
  params: Promise<{ nextauth: string[] }>;
}

async function handle(request: NextRequest, context: Context): Promise<Response> {
  const options = services().authOptions(await currentCaller());
  const providers = [...options.providers, ...services().providers.map(oauthConfigOf)];

  return NextAuth(request, context, { ...options, providers });
}

export { handle as GET, handle as POST };
