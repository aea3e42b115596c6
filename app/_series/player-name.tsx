import clsx from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';

export function playerPath(name: string): string {
  return `/players/${encodeURIComponent(name)}`;
}

/** A member's name is a link to their page. */
export function PlayerName({
  name,
  member,
  className,
}: {
  name: string;
  member: boolean;
  className?: string;
}): ReactNode {
  if (!member) return <bdi className={className}>{name}</bdi>;

  return (
    <Link
      href={playerPath(name)}
      prefetch={false}
      className={clsx('underline decoration-edge underline-offset-3', className)}
    >
      <bdi>{name}</bdi>
    </Link>
  );
}
