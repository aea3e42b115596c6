import type { Metadata } from 'next';
import Link from 'next/link';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { type Query, readQuery } from '@/app/(site)/_shell/query';
import { returningTo } from '@/app/_account/next-page';
import { BanButton } from '@/app/_moderation/buttons';
import { currentCaller } from '@/app/_server/caller';
import { Notice } from '@/app/_ui/notice';
import { Panel } from '@/app/_ui/panel';
import { services } from '@/server/accessor';
import type { Profile } from '@/server/services/players';
import { Banner } from './banner';
import { RatingChart } from './rating-chart';
import { SeriesHistory } from './series-history';
import { TitleShares } from './title-shares';

interface PlayerPageProps {
  params: Promise<{ name: string }>;
  searchParams: Query;
}

const findProfile = cache(async (name: string, older: string | null): Promise<Profile> => {
  return (await services().players.profile(await currentCaller(), decodeURIComponent(name), older)) ?? notFound();
});

export async function generateMetadata({ params, searchParams }: PlayerPageProps): Promise<Metadata> {
  const { name } = await findProfile((await params).name, (await readQuery(searchParams)).get('older'));

  return { title: name };
}

export default async function PlayerPage({ params, searchParams }: PlayerPageProps): Promise<ReactNode> {
  const older = (await readQuery(searchParams)).get('older');
  const profile = await findProfile((await params).name, older);
  const { viewer } = await currentCaller();

  return (
    <div className="flex flex-col gap-4 sm:gap-6">
      <Banner profile={profile} />
      {viewer?.moderator && viewer.id !== profile.id && (
        <div className="flex items-center justify-end gap-3">
          <span className="eyebrow">Moderation</span>
          <BanButton id={profile.id} name={profile.name} banned={profile.banned} />
        </div>
      )}
      {profile.guest && (
        <Notice>
          Only you can see this page.{' '}
          <Link href={returningTo('/register', '/')} className="underline">
            Register
          </Link>{' '}
          to keep it, and to get a rating.
        </Notice>
      )}
      <div className="grid gap-4 sm:gap-6 lg:grid-cols-2">
        <Panel title="Titles">
          <TitleShares titles={profile.titles} />
        </Panel>
        <Panel title="Rating">
          <RatingChart ratings={profile.ratings} ratedSeries={profile.ratedSeries} />
        </Panel>
      </div>
      <SeriesHistory profile={profile} isOwn={viewer?.id === profile.id} isFirstPage={older === null} />
    </div>
  );
}
