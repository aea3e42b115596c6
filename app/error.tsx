'use client';

import type { ReactNode } from 'react';
import { Button, ButtonLink } from './_ui/button';
import { DeadEnd } from './_ui/dead-end';

export default function ErrorPage(): ReactNode {
  const actions = (
    <>
      <Button variant="primary" onClick={() => location.reload()}>
        Try again
      </Button>
      <ButtonLink href="/">Back to the lobby</ButtonLink>
    </>
  );

  return (
    <DeadEnd title="A misdeal" cards={[null, 'JK', null]} action={actions}>
      Something went wrong on this page. Your seat and your scores are kept on the server.
    </DeadEnd>
  );
}
