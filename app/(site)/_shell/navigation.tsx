'use client';

import clsx from 'clsx';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';

const PLACES: { href: string; label: ReactNode }[] = [
  { href: '/', label: 'Play' },
  { href: '/watch', label: 'Watch' },
  { href: '/rules', label: 'Rules' },
  { href: '/leaderboard', label: 'Leaderboard' },
  {
    href: '/import',
    label: (
      <span>
        Import <span className="max-lg:sr-only">a round</span>
      </span>
    ),
  },
];

export function Navigation({ className }: { className?: string }): ReactNode {
  const pathname = usePathname();

  return (
    <nav aria-label="Site" className={clsx('flex justify-between md:gap-1', className)}>
      {PLACES.map(({ href, label }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={pathname === href ? 'page' : undefined}
          className={clsx(
            'relative flex h-11 items-center border-y-3 border-transparent px-1.5 text-sm font-semibold whitespace-nowrap text-muted',
            '-outline-offset-3 transition hover:text-ink md:h-16 md:px-2.5 md:text-base',
            'aria-[current]:border-b-brass aria-[current]:text-ink',
          )}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
