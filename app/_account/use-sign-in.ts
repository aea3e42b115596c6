import { useState } from 'react';
import { useHydrated } from '@/app/_ui/use-hydrated';
import type { Refusal } from '@/game/refusal';

interface SigningIn {
  attempt: (signingIn: Promise<Refusal | null>) => Promise<void>;
  ready: boolean;
  busy: boolean;
  refusal: Refusal | null;
}

/** Follows a sign-in, and then loads the next page afresh, so that nothing cached shows the person as they were. */
export function useSignIn(next: string): SigningIn {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  async function attempt(signingIn: Promise<Refusal | null>): Promise<void> {
    setBusy(true);
    setRefusal(null);

    const refused = await signingIn;
    if (refused === null) return location.replace(next);

    setRefusal(refused);
    setBusy(false);
  }

  return { attempt, ready: useHydrated(), busy, refusal };
}
