'use client';

import type { ReactNode } from 'react';

/** Every page loads this with its own copy of whatever it imports, so it takes nothing from the design system. */
export default function ErrorPage(): ReactNode {
  return (
    <main className="felt flex min-h-dvh flex-col items-center justify-center gap-4 p-6 text-center">
      <div className="mb-3 size-24 -rotate-12 rounded-3xl bg-[url(/icon-192.png)] bg-cover shadow-float" />
      <h1 className="text-3xl sm:text-4xl">A misdeal</h1>
      <p className="max-w-md text-muted">
        Something went wrong on this page. Your seat and your scores are kept on the server.
      </p>
      <form
        action="/"
        className="mt-2 flex flex-wrap justify-center gap-3 font-semibold *:min-h-11 *:rounded-control *:px-4.5"
      >
        <button type="button" className="bg-brass text-on-brass" onClick={() => location.reload()}>
          Try again
        </button>
        <button className="border border-edge bg-surface">Back to the lobby</button>
      </form>
    </main>
  );
}
