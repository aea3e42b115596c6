import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PageHeading } from '../_shell/page-heading';
import { ImportForm } from './import-form';

export const metadata: Metadata = { title: 'Import a round' };

export default function ImportPage(): ReactNode {
  return (
    <div className="mx-auto max-w-2xl">
      <PageHeading title="Import a round">
        Replay and review a round record, downloaded from any President site or written out from your own table. Nothing
        is stored.
      </PageHeading>
      <ImportForm />
    </div>
  );
}
