import { OFFLINE } from '@/app/_ui/offline';
import { refuse, type Refusal } from '@/game/refusal';

interface Credentials {
  password: { name: string; password: string };
  /** A guest who registers keeps their seats and history. */
  register: { name: string; password: string };
  /** An empty name picks one. For someone who is a guest already, it changes their name. */
  guest: { name: string };
  transfer: { token: string };
}

// next-auth's client is loaded on demand, to keep it out of every page's first load.

export async function signIn<Way extends keyof Credentials>(
  way: Way,
  credentials: Credentials[Way],
): Promise<Refusal | null> {
  try {
    const auth = await import('next-auth/react');
    const result = await auth.signIn(way, { ...credentials, redirect: false });
    if (result?.error) return refuse('sign-in', result.error);

    return result?.ok ? null : OFFLINE;
  } catch {
    return OFFLINE;
  }
}

export async function signOut(): Promise<void> {
  const auth = await import('next-auth/react');

  await auth.signOut({ callbackUrl: '/' });
}

/** Leaves for a provider's own page. */
export async function signInThrough(providerId: string, next: string): Promise<void> {
  const auth = await import('next-auth/react');

  await auth.signIn(providerId, { callbackUrl: next });
}
