import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ImportedReplay } from './imported-replay';

export const metadata: Metadata = { title: 'Imported round' };

export default function ImportedReplayPage(): ReactNode {
  return <ImportedReplay />;
}
