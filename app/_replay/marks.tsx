import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/app/_ui/badge';
import type { Mark } from '@/game/bots/review-types';

export const MARK_LOOKS: Record<Mark, { name: string; sign: string; tone: Tone }> = {
  inaccuracy: { name: 'Inaccuracy', sign: '?!', tone: 'info' },
  mistake: { name: 'Mistake', sign: '?', tone: 'accent' },
  blunder: { name: 'Blunder', sign: '??', tone: 'danger' },
};

export function MarkBadge({ mark }: { mark: Mark }): ReactNode {
  const { name, sign, tone } = MARK_LOOKS[mark];

  return (
    <Badge tone={tone}>
      <span aria-hidden>{sign}</span> {name}
    </Badge>
  );
}

/** Expected points, such as "+0.45". */
export function expected(points: number): string {
  const size = Math.abs(points).toFixed(2);
  if (Number(size) === 0) return size;

  return `${points > 0 ? '+' : '−'}${size}`;
}
