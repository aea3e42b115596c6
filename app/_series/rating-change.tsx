import type { ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import { signed } from '@/app/_ui/wording';

export function RatingChange({ before, after }: { before: number; after: number }): ReactNode {
  return (
    <Badge tone={after < before ? 'danger' : 'success'} className="whitespace-nowrap tabular-nums">
      <span className="sr-only">Rating</span> {after} ({signed(after - before)})
    </Badge>
  );
}
