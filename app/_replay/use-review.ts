import { useEffect, useRef, useState } from 'react';
import type { ReviewNews } from '@/game/bots/review-types';
import type { RoundRecord } from '@/game/record/record';
import { refuse } from '@/game/refusal';

const CUT_OFF = refuse('offline', 'The review was cut off. Check your connection, and try again.');

async function follow(record: RoundRecord, signal: AbortSignal, report: (news: ReviewNews) => void): Promise<void> {
  const { ok, body } = await fetch('/api/review', { method: 'POST', body: JSON.stringify(record), signal });
  if (!ok || body === null) return report(CUT_OFF);

  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';

  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split('\n');
    unfinished = lines.pop() ?? '';

    for (const news of lines.map((line) => JSON.parse(line) as ReviewNews)) {
      report(news);
      if (!('done' in news)) return;
    }
  }

  report(CUT_OFF);
}

/** The latest news of this round's review, which is null until one is asked for. Leaving the page calls it off. */
export function useReview(record: RoundRecord): { news: ReviewNews | null; request: () => void } {
  const [news, setNews] = useState<ReviewNews | null>(null);
  const running = useRef<AbortController>(null);

  useEffect(() => () => running.current?.abort(), []);

  function request(): void {
    running.current = new AbortController();
    setNews({ done: 0, total: 1 });
    follow(record, running.current.signal, setNews).catch(() => setNews(CUT_OFF));
  }

  return { news, request };
}
