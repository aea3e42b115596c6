import { House } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';

/** The way out of a page that has no site header. */
export function LobbyLink(): ReactNode {
  return (
    <Link
      href="/"
      prefetch={false}
      aria-label="Lobby"
      title="Lobby"
      className="grid size-9 shrink-0 place-items-center rounded-control hover:bg-ink/10"
    >
      <House className="size-5" />
    </Link>
  );
}
