import { Session } from 'node:inspector/promises';

/** Starting leaves some 30 MB of garbage and a young generation at its largest, which V8 would keep for two minutes. */
export async function dropStartupGarbage(): Promise<void> {
  const session = new Session();

  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}
