import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Panel } from '@/app/_ui/panel';
import { PageHeading } from '../../_shell/page-heading';
import { BannedForm } from './banned-form';

export const metadata: Metadata = { title: 'A banned account', robots: { index: false } };

export default function BannedPage(): ReactNode {
  return (
    <div className="mx-auto max-w-2xl">
      <PageHeading title="A banned account">
        You cannot sign in while you are banned, but your data is still yours. If you have no password here, ask whoever
        runs this site for one.
      </PageHeading>
      <Panel title="Your data">
        <BannedForm />
      </Panel>
    </div>
  );
}
