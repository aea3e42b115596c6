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
import { PageHeading } from '../_shell/page-heading';
import { type Query, readQuery } from '../_shell/query';
import { foundPage, LISTS } from './list-pages';
import { pathSkipping, Paging, skippedIn } from './paging';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslator();

  return { title: t('moderation.title'), robots: { index: false } };
}

export default async function ModerationPage({ searchParams }: { searchParams: Query }): Promise<ReactNode> {
  const t = await getTranslator();
  const query = await readQuery(searchParams);
  const search = query.get('find')?.trim() ?? '';
  const skipped = skippedIn(query);
  const chosen = search === '' ? (LISTS.find(({ name }) => name === query.get('list')) ?? LISTS[0]) : null;
  const caller = await currentCaller();
  const page = await (chosen === null ? foundPage(search, caller, skipped) : chosen.read(caller, skipped));
  if (isRefusal(page)) notFound();

  // A verdict on the last of a later page must not leave the moderator thinking that there are none.
  if (page.shown === 0 && skipped > 0) redirect(pathSkipping(query, 0));

  const heading = t(chosen?.title ?? 'moderation.find.title');

  return (
    <Messages parts={['moderation']}>
      <div className="mx-auto max-w-3xl">
        <PageHeading title={t('moderation.title')}>{t('moderation.about')}</PageHeading>
        <form key={search} action="/moderation" className="flex items-end gap-2">
          <TextField label={t('moderation.find.label')} name="find" defaultValue={search} className="flex-1" />
          <Button type="submit" variant="primary">
            {t('moderation.find.submit')}
          </Button>
        </form>
        <nav aria-label={t('moderation.title')} className="my-3 flex flex-wrap gap-x-5">
          {LISTS.map(({ name, title }) => (
            <Link
              key={name}
              href={`/moderation?list=${name}`}
              prefetch={false}
              aria-current={name === chosen?.name ? 'page' : undefined}
              className="border-b-3 border-transparent py-2 font-semibold text-muted hover:text-ink aria-[current]:border-brass aria-[current]:text-ink forced-colors:not-aria-[current]:border-[Canvas]"
            >
              {t(title)}
            </Link>
          ))}
        </nav>
        <Panel title={heading} aria-label={heading}>
          {page.content}
          <Paging query={query} shown={page.shown} next={page.next} />
        </Panel>
      </div>
    </Messages>
  );
}
