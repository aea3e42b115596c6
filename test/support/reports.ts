import { defaultSettings } from '@/game/table/settings';
import { newId } from '@/server/ids';
import type { ReportedPlayer, ReportState } from '@/server/store/reports/queue';
import { ok, type TestServer, type TestUser } from './server';

const CHAT_LINES = 15;

/** Page after page. */
export async function wholeQueue({ services }: TestServer, { caller }: TestUser, state: ReportState = 'open') {
  const all: ReportedPlayer[] = [];

  for (let isLast = false; !isLast;) {
    const { players, next } = ok(await services.moderation.queue(caller, state, all.length));

    all.push(...players);
    isLast = next === 0;
  }

  return all;
}

/** Reports the first so many of at least two people, and answers with the table whose chat the reports quote. */
export async function fillReports({ services, database }: TestServer, crowd: TestUser[], reported: number) {
  const tableId = ok(await services.tables.create(crowd[0].caller, { ...defaultSettings(), visibility: 'link' }));
  const line = { tableId, channel: 'players', text: 'You always keep the twos for last', forfeit: false };

  await database.prisma.chatLine.createMany({
    data: Array.from({ length: CHAT_LINES }, (_, index) => ({ ...line, id: newId(), userId: crowd[index % 2].id })),
  });
  for (const { id } of crowd.slice(0, reported)) {
    ok(await services.reports.send({ viewer: null, address: id }, { playerId: id, tableId, note: 'Rude' }));
  }

  return tableId;
}
