import clsx from 'clsx';
import type { ReactNode } from 'react';

/** Without a label it is only decoration, for use beside words that say what is going on. */
export function Spinner({ label, className }: { label?: string; className?: string }): ReactNode {
  return (
    <span role={label && 'status'} className={clsx('inline-flex items-center gap-2', className)}>
      <span className="size-[1.1em] shrink-0 animate-spin rounded-full border-2 border-current border-r-transparent" />
      {label}
    </span>
  );
}

/** Stands in for something that is loading. Give it that thing's size. */
export function Skeleton({ className }: { className?: string }): ReactNode {
  return <div aria-hidden className={clsx('animate-pulse rounded-control bg-sunken', className)} />;
}
