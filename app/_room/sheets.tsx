import type { ReactNode } from 'react';
import { Invite } from './invite';
import { LeaveSheet } from './leave';
import { PagesSheet } from './pages';
import { Sheet } from './sheet';
import { Transfer } from './transfer';

export function Sheets(): ReactNode {
  return (
    <>
      <PagesSheet />
      <Sheet name="invite" title="Invite people">
        <Invite />
      </Sheet>
      <Sheet name="transfer" title="Move to another device">
        <Transfer />
      </Sheet>
      <LeaveSheet />
    </>
  );
}
