import type { ReactNode } from 'react';

export function Rating({ rating, provisional }: { rating: number; provisional: boolean }): ReactNode {
  return (
    <>
      {rating}
      {provisional && (
        <span role="img" aria-label="provisional" title="Provisional" className="text-muted">
          ?
        </span>
      )}
    </>
  );
}
