// Reads one page of whichever list a moderator has asked for.
import type { ReactNode } from 'react';
import { getTranslator } from '@/app/_language/request';
import { isRefusal, type Refusal } from '@/game/refusal';
import { services } from '@/server/accessor';
import type { Caller } from '@/server/accounts/accounts';
import type { ReportState } from '@/server/store/reports/queue';
import { PlayerList, TableList } from './lists';
import { ReportList } from './reports';

const ROWS_SHOWN = 10;

interface ListPage {
  content: ReactNode;
  /** The rows on this page, and on the next. */
  shown: number;
  next: number;
}

type Answer = Promise<ListPage | Refusal>;

function firstOf<Row>(rows: Row[], render: (shown: Row[]) => ReactNode): ListPage {
  const shown = rows.slice(0, ROWS_SHOWN);

  return { content: render(shown), shown: shown.length, next: Math.min(rows.length - shown.length, ROWS_SHOWN) };
}

async function reportsPage(state: ReportState, caller: Caller, skipped: number): Answer {
  const queue = await services().moderation.queue(caller, state, skipped);
  if (isRefusal(queue)) return queue;

  const { players, next } = queue;

  return { content: <ReportList players={players} isWaiting={state === 'open'} />, shown: players.length, next };
}

async function tablesPage(caller: Caller, skipped: number): Answer {
  const tables = await services().moderation.tables(caller);

  return isRefusal(tables) ? tables : firstOf(tables.slice(skipped), (shown) => <TableList tables={shown} />);
}

async function bannedPage(caller: Caller, skipped: number): Answer {
  const t = await getTranslator();
  const players = await services().moderation.banned(caller, skipped);
  if (isRefusal(players)) return players;

  return firstOf(players, (shown) => <PlayerList players={shown} none={t('moderation.players.nobody')} />);
}

export async function foundPage(search: string, caller: Caller, skipped: number): Answer {
  const t = await getTranslator();
  const answer = await services().moderation.find(caller, search);
  if (isRefusal(answer)) return answer;

  const { table, found } = answer;

  return firstOf(found.slice(skipped), (shown) => (
    <>
      {table !== null && (
        <>
          <h3 className="eyebrow">{t('moderation.find.table')}</h3>
          <TableList tables={[table]} isOpened />
        </>
      )}
      <h3 className="mt-3 eyebrow">{t(table === null ? 'moderation.find.players' : 'moderation.find.atTable')}</h3>
      <PlayerList players={shown} none={t('moderation.find.nobody')} />
    </>
  ));
}

export const LISTS = [
  { name: 'reports', title: 'moderation.reports.title', read: reportsPage.bind(null, 'open') },
  { name: 'handled', title: 'moderation.reports.handled', read: reportsPage.bind(null, 'handled') },
  { name: 'tables', title: 'moderation.tables.title', read: tablesPage },
  { name: 'banned', title: 'moderation.players.title', read: bannedPage },
] as const;
