import type { ReactNode } from 'react';

export function PageHeading({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="mb-5 px-1 sm:mb-7">
      <h1 className="text-3xl sm:text-4xl">{title}</h1>
      {children && <p className="mt-1.5 max-w-2xl text-muted">{children}</p>}
    </div>
  );
}
