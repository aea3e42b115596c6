import type { Identity } from '@/game/table/table';
import type { Language } from '@/messages/languages';
import type { Database } from '@/server/store/database';
import { userOfSignIn } from '@/server/store/users/sign-ins';
import { signInOfToken } from '@/server/store/users/tokens';
import type { User } from '@/server/store/users/users';
import { readSession } from './cookies';
import { likenessOf } from './name-keys';
import { hashToken } from './passwords';
import { refuse } from './refusals';

export const SIGNED_OUT = refuse.signedOut();

/** The signed-in user behind a request or a socket. */
export interface Viewer extends Identity {
  moderator: boolean;
  signInId: string;
  /** A program is asking. It can play and read, but not moderate or change the account. */
  byToken?: true;
}

/** Who is asking, and from where. */
export interface Caller {
  viewer: Viewer | null;
  address: string;
  /** The request's `Cookie` header. */
  cookies?: string;
  language?: Language;
}

export function identityOf({ id, name, nameKey, bot }: Pick<User, 'id' | 'name' | 'nameKey' | 'bot'>): Identity {
  return { id, name, nameKey: likenessOf(name), guest: nameKey === null, ...(bot && { bot }) };
}

export function mayPlay(user: User | null): user is User {
  return user !== null && user.bannedAt === null && user.mergingInto === null;
}

export async function viewerOf(database: Database, secret: string, cookies: string): Promise<Viewer | null> {
  const session = await readSession(cookies, secret);
  if (session === null) return null;

  const user = await userOfSignIn(database, session.signInId);

  return mayPlay(user) ? { ...identityOf(user), moderator: user.moderator, signInId: session.signInId } : null;
}

export async function viewerOfToken(database: Database, token: string): Promise<Viewer | null> {
  const signIn = await signInOfToken(database, hashToken(token));
  if (signIn === null || !mayPlay(signIn.user)) return null;

  return { ...identityOf(signIn.user), moderator: false, signInId: signIn.id, byToken: true };
}
