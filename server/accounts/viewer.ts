import { parse } from 'cookie';
import { decode } from 'next-auth/jwt';
import { refuse } from '@/game/refusal';
import type { Identity } from '@/game/table/table';
import type { Database } from '@/server/store/database';
import { userOfSignIn } from '@/server/store/sign-ins';
import type { User } from '@/server/store/users';
import { nameKeyOf } from './names';

export const SESSION_COOKIE = 'next-auth.session-token';

export const SIGNED_OUT = refuse('signed-out', 'Sign in, or play as a guest, first.');

/** The signed-in user behind a request or a socket. */
export interface Viewer extends Identity {
  moderator: boolean;
  signInId: string;
}

export function identityOf(user: User): Identity {
  return { id: user.id, name: user.name, nameKey: nameKeyOf(user.name), guest: user.nameKey === null };
}

async function signInIdOf(cookieHeader: string, secret: string): Promise<string | null> {
  const cookies = parse(cookieHeader);

  try {
    const token = await decode({ token: cookies[`__Secure-${SESSION_COOKIE}`] ?? cookies[SESSION_COOKIE], secret });

    return token?.sub ?? null;
  } catch {
    // Expired, or from another site that once ran at this address.
    return null;
  }
}

export async function viewerOf(
  database: Database,
  secret: string,
  cookieHeader: string | null | undefined,
): Promise<Viewer | null> {
  const signInId = await signInIdOf(cookieHeader ?? '', secret);
  if (signInId === null) return null;

  const user = await userOfSignIn(database, signInId);

  return user && { ...identityOf(user), moderator: user.moderator, signInId };
}
