import clsx from 'clsx';
import type { ReactNode } from 'react';

/** Stands in for something that is loading. Give it that thing's size. */
export function Skeleton({ className }: { className?: string }): ReactNode {
  return <div aria-hidden className={clsx('animate-pulse rounded-control bg-sunken', className)} />;
}
