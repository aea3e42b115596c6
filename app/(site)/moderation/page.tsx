import type { Metadata } from 'next';
import Link from 'next/link';
import { notFound, redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Messages } from '@/app/_language/messages';
import { getTranslator } from '@/app/_language/request';
import { currentCaller } from '@/app/_server/caller';
import { Button } from '@/app/_ui/controls/button';
import { TextField } from '@/app/_ui/controls/field';
import { Panel } from '@/app/_ui/panel';
import { isRefusal } from '@/game/refusal';
import { services } from '@/server/accessor';
import { PageHeading } from '../_shell/page-heading';
import { type Query, readQuery } from '../_shell/query';
import { PlayerList, TableList } from './lists';
import { pathSkipping, Paging, skippedIn } from './paging';
import { ReportList } from './reports';

const ROWS_SHOWN = 10;

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslator();

  return { title: t('moderation.title'), robots: { index: false } };
}

export default async function ModerationPage({ searchParams }: { searchParams: Query }): Promise<ReactNode> {
  const t = await getTranslator();
  const query = await readQuery(searchParams);
  const search = query.get('find') ?? '';
  const state = query.has('handled') ? 'handled' : 'open';
  const caller = await currentCaller();
  const overview = await services().moderation.overview(caller, search, skippedIn(query, 'banned'));
  const queue = await services().moderation.queue(caller, state, skippedIn(query, 'reports'));
  if (isRefusal(overview) || isRefusal(queue)) notFound();

  const { table, found, publicTables, banned } = overview;
  const laterTables = publicTables.slice(skippedIn(query, 'tables'));
  const counts = { reports: queue.players.length, tables: laterTables.length, banned: banned.length };

  // A verdict on the last of a later page must not leave the moderator thinking that there are none.
  for (const [list, count] of Object.entries(counts)) {
    if (count === 0 && skippedIn(query, list) > 0) redirect(pathSkipping(query, list, 0));
  }

  const queueTitle = t(state === 'open' ? 'moderation.reports.title' : 'moderation.reports.handled');

  return (
    <Messages parts={['moderation']}>
      <div className="mx-auto max-w-3xl">
        <PageHeading title={t('moderation.title')}>{t('moderation.about')}</PageHeading>
        <div className="flex flex-col gap-4">
          <Panel title={t('moderation.find.title')} aria-label={t('moderation.find.title')}>
            <form key={search} action="/moderation" className="flex items-end gap-2">
              <TextField label={t('moderation.find.label')} name="find" defaultValue={search} className="flex-1" />
              <Button type="submit" variant="primary">
                {t('moderation.find.submit')}
              </Button>
            </form>
            {table !== null && (
              <>
                <h3 className="mt-5 eyebrow">{t('moderation.find.table')}</h3>
                <TableList tables={[table]} />
              </>
            )}
            {search !== '' && (
              <>
                <h3 className="mt-5 eyebrow">
                  {table === null ? t('moderation.find.players') : t('moderation.find.atTable')}
                </h3>
                <PlayerList players={found} none={t('moderation.find.nobody')} />
              </>
            )}
          </Panel>
          <Panel title={queueTitle} aria-label={queueTitle}>
            <ReportList players={queue.players} isWaiting={state === 'open'} />
            <Paging query={query} list="reports" shown={queue.players.length} next={queue.next} />
            <Link
              href={state === 'open' ? '/moderation?handled' : '/moderation'}
              prefetch={false}
              className="link mt-2 inline-block py-2 text-sm"
            >
              {t(state === 'open' ? 'moderation.reports.handled' : 'moderation.reports.waiting')}
            </Link>
          </Panel>
          <Panel title={t('moderation.tables.title')} aria-label={t('moderation.tables.title')}>
            <TableList tables={laterTables.slice(0, ROWS_SHOWN)} />
            <Paging
              query={query}
              list="tables"
              shown={ROWS_SHOWN}
              next={laterTables.slice(ROWS_SHOWN, 2 * ROWS_SHOWN).length}
            />
          </Panel>
          <Panel title={t('moderation.players.title')} aria-label={t('moderation.players.title')}>
            <PlayerList players={banned.slice(0, ROWS_SHOWN)} none={t('moderation.players.nobody')} />
            <Paging
              query={query}
              list="banned"
              shown={ROWS_SHOWN}
              next={banned.slice(ROWS_SHOWN, 2 * ROWS_SHOWN).length}
            />
          </Panel>
        </div>
      </div>
    </Messages>
  );
}
