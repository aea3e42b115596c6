import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Title } from '@/game/round/titles';

/** In a box of 24 by 24. */
export const CROWN = 'M1.5 6.5 7.2 11 12 3l4.8 8 5.7-4.5-2.2 11H3.7ZM3.9 19h16.2v2.2H3.9Z';

const MARKS: Record<Title, { path: string; fill: string; edge: string }> = {
  president: { path: CROWN, fill: '#f2c54f', edge: '#6f4e0c' },
  'vice-president': {
    path: 'm12 2 2.9 6.5 7.1.8-5.3 4.8 1.5 7L12 17.5l-6.2 3.6 1.5-7L2 9.3l7.1-.8Z',
    fill: '#dbe2ee',
    edge: '#46516c',
  },
  citizen: {
    path: 'M5.5 14.5C5.5 8 8 5.5 12 5.5s6.5 2.5 6.5 9ZM1.5 14.5h21c0 2.5-3 4-10.5 4s-10.5-1.5-10.5-4Z',
    fill: '#86a8e4',
    edge: '#213a6d',
  },
  'vice-scum': {
    path: 'm19.5 1.7 2 1.5-6.2 8.6-2-1.5ZM10.5 9l6.8 5-3.3 8.3C9.5 21.5 5 18.5 2.5 14.5Z',
    fill: '#dba868',
    edge: '#5c3b12',
  },
  scum: {
    path: 'M4 9h16l-2.2 12.5H6.2ZM4.8 9C5 .5 19 .5 19.2 9h-1.7C17 2.8 7 2.8 6.5 9ZM4.7 12.5h14.6',
    fill: '#a89a8c',
    edge: '#41362c',
  },
};

interface TitleMarkProps {
  title: Title;
  /** The title's name at this table. Leave it out where the name is written beside the mark. */
  label?: string;
  className?: string;
}

/** A crown, a star, a bowler hat, a broom and a bucket. */
export function TitleMark({ title, label, className }: TitleMarkProps): ReactNode {
  const { path, fill, edge } = MARKS[title];

  return (
    <svg
      viewBox="0 0 24 24"
      width="1.25em"
      height="1.25em"
      role="img"
      aria-label={label}
      aria-hidden={!label}
      className={clsx('inline-block shrink-0', className)}
    >
      <path d={path} fill={fill} stroke={edge} strokeWidth="1.1" strokeLinejoin="round" />
    </svg>
  );
}
