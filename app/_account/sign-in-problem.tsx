import Link from 'next/link';
import type { ReactNode } from 'react';
import { Notice } from '@/app/_ui/notice';

/** As the server words it: next-auth passes on only the words of a refusal. */
export const BANNED = 'This account has been banned.';

export function SignInProblem({ reason }: { reason: string }): ReactNode {
  return (
    <Notice tone="danger">
      {reason}{' '}
      {reason === BANNED && (
        <Link href="/account/banned" className="underline">
          Download or delete its data
        </Link>
      )}
    </Notice>
  );
}
