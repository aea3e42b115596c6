import { addDays } from '@/game/daily/days';
import { today } from '../../support/daily';
import type { TestUser } from '../../support/server';
import type { BusySite } from './calls-site';

export interface Call {
  name: string;
  path: string;
  /** Who is signed in for it, if not the member with the long history. */
  user?: TestUser;
  /** A signed-out reader would be turned away. */
  isPrivate?: boolean;
}

const MODERATORS_PAGES = ['', '?list=tables', '?list=banned', '?find=a'].map((query) => `/moderation${query}`);
const PLAIN_PAGES = [
  ...['/', '/rules', '/leaderboard', '/learn', '/new', '/new/bots', '/watch', '/import', '/replay/imported', '/daily'],
  ...['/puzzles/themes', '/events', '/events/new', '/clubs', '/clubs/new', '/sign-in/recover', '/transfer'],
];

function plain(path: string): Call {
  return { name: path, path };
}

/** `/clubs/ID/members` is named `/clubs/large/members`. */
function bySize(sizes: Record<string, { id: string }>, paths: string[], more: Partial<Call> = {}): Call[] {
  return Object.entries(sizes).flatMap(([size, { id }]) =>
    paths.map((path) => ({ name: path.replace('ID', size), path: path.replace('ID', id), ...more })),
  );
}

function roundsOf({ series }: BusySite) {
  return { small: { id: series.small.roundIds[0] }, large: { id: series.large.roundIds[1] } };
}

export function pagesOf(site: BusySite): Call[] {
  const { regular, newcomer, series, events, clubs, mistake } = site;
  const [one, other] = events.large.tables.map(({ rounds }) => rounds[0]);
  const forOrganiser = { user: site.coming.organiser, isPrivate: true };
  const forNewcomer = { user: newcomer, isPrivate: true };
  const mistakes = mistake ? { one: { id: `${mistake.roundId}/${mistake.action}` } } : undefined;

  return [
    ...PLAIN_PAGES.map(plain),
    ...['/sign-in', '/register'].map((path) => ({ ...plain(path), user: events.small.organiser })),
    ...['/account', ...MODERATORS_PAGES].map((path) => ({ ...plain(path), isPrivate: true })),
    { ...plain('/me'), ...forOrganiser },
    ...bySize(roundsOf(site), ['/replay/ID']),
    ...bySize(series, ['/series/ID']),
    ...bySize({ small: { id: newcomer.name }, large: { id: regular.name } }, ['/players/ID']),
    ...bySize({ large: { id: regular.name } }, ['/players/ID?title=president']),
    ...bySize({ one: { id: site.tableId } }, ['/table/ID', '/table/ID/screen', '/table/ID/open']),
    ...bySize({ one: { id: site.togetherId } }, ['/together/ID']),
    ...bySize({ one: { id: site.puzzleId } }, ['/puzzles/ID']),
    { ...plain('/puzzles/mistakes'), ...forOrganiser },
    ...bySize(mistakes ?? {}, ['/puzzles/mistakes/ID'], forNewcomer),
    ...bySize({ yesterday: { id: addDays(today(), -1) } }, ['/daily/ID']),
    ...bySize({ today: { id: today() } }, ['/compare/ID/1'], { isPrivate: true }),
    ...bySize(events, ['/events/ID', '/events/ID/screen', '/events/ID/stages/1', '/events/ID/stages/1/boards/1']),
    { name: '/events/large/compare', path: `/events/${events.large.id}/compare?one=${one}&other=${other}` },
    ...bySize({ coming: site.coming }, ['/events/ID']),
    ...bySize({ coming: site.coming }, ['/events/ID/edit'], forOrganiser),
    ...bySize(clubs, ['/clubs/ID', '/clubs/ID/seasons/1']),
    ...bySize(clubs, ['/clubs/ID/members', '/clubs/ID/settings'], { isPrivate: true }),
    { name: '/clubs/large/members/one', path: `/clubs/${clubs.large.id}/members/${regular.id}`, isPrivate: true },
    {
      name: '/clubs/large/join',
      path: `/clubs/${clubs.large.id}/join/${clubs.large.invitation}`,
      user: events.small.organiser,
    },
  ];
}

export function callsOf(site: BusySite): Call[] {
  const { series, events, clubs } = site;

  return [
    ...['/robots.txt', '/api/tables', '/api/events', '/api/auth/session'].map(plain),
    { ...plain('/api/account'), isPrivate: true },
    ...bySize({ one: { id: site.tableId } }, ['/api/tables/ID']),
    ...bySize(roundsOf(site), ['/api/rounds/ID', '/api/rounds/ID/moments', '/api/rounds/ID/prospects']),
    ...bySize({ small: roundsOf(site).small }, ['/api/rounds/ID/review', '/replay/ID/picture']),
    ...bySize(series, ['/api/series/ID', '/api/series/ID/recap']),
    ...bySize({ large: series.large }, ['/api/series/ID/moments']),
    ...bySize(events, ['/api/events/ID', '/api/events/ID/live', '/api/events/ID/standings.csv']),
    ...bySize({ large: events.large.tables[0] }, ['/api/events/tables/ID']),
    ...bySize(clubs, ['/clubs/ID/stamp', '/clubs/ID/seasons/1/csv']),
  ];
}
