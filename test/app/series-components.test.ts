import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { headline } from '@/app/_series/headline';
import { SeriesRecap } from '@/app/_series/series-recap';
import { SeriesStandings } from '@/app/_series/series-standings';
import { POINTS, titleAt } from '@/game/round/titles';
import { defaultSettings } from '@/game/table/settings';
import type { StoredSeries } from '@/server/store/archive';

/** A finished series with these finishing orders. Its standings are in order of appearance. */
function seriesOf(...orders: string[][]): StoredSeries {
  const settings = defaultSettings();
  const rounds = orders.map((order, index) => ({
    id: `round-${index + 1}`,
    number: index + 1,
    places: order.map((player, place) => {
      const title = titleAt(place, order.length, settings.rules);

      return { player, title, points: POINTS[title] };
    }),
  }));
  const blank = { level: null, member: false, points: 0, rounds: 1, lastPlace: null, lastTitle: null, forfeits: 0 };
  const standings = [...new Set(orders.flat())].map((id, place) => ({
    ...blank,
    id,
    name: id,
    place,
    desertion: null,
    away: !orders.at(-1)!.includes(id),
  }));
  const time = '2026-06-10T12:00:00Z';

  return {
    id: 'series',
    isPublic: true,
    rated: false,
    settings,
    standings,
    rounds,
    ratings: [],
    startedAt: time,
    endedAt: time,
  };
}

const COMING_AND_GOING = seriesOf(['Ann', 'Bo', 'Cy'], ['Ann', 'Cy', 'Bo'], ['Bo', 'Di', 'Ann']);

test('a leaver and a newcomer have gaps in the standings', () => {
  const html = renderToStaticMarkup(createElement(SeriesStandings, { series: COMING_AND_GOING }));
  const rowOf = (name: string) => html.split('<tr').find((row) => row.includes(`>${name}<`))!;

  expect(['Ann', 'Cy', 'Di'].map((name) => rowOf(name).split('Did not play').length - 1)).toEqual([0, 1, 2]);
  expect(['Ann', 'Cy'].map((name) => rowOf(name).includes('Left'))).toEqual([false, true]);
});

test('the recap tells each player’s story, the longest reign and the best comeback', () => {
  const html = renderToStaticMarkup(createElement(SeriesRecap, { series: COMING_AND_GOING }));

  expect(html).toContain('Ann: 1st, 1st, 3rd. Bo: 2nd, 3rd, 1st. Cy: 3rd, 2nd, away. Di: away, away, 2nd.');
  expect(html).toMatch(/>Ann<.*President in rounds 1 to 2.*>Bo<.*Up 2 places in rounds 2 to 3/);
});

test('the headline says who won or leads, and names no winner where no round was finished', () => {
  const { standings } = COMING_AND_GOING;
  const tied = standings.with(1, { ...standings[1], place: 0 });
  const unplayed = standings.map((standing) => ({ ...standing, rounds: 0, place: 0 }));

  expect(headline(standings, false)).toBe('Ann leads the series');
  expect(headline(standings, true, 'Bo')).toBe('Ann won the series');
  expect(headline(standings, true, 'Ann')).toBe('You won the series');
  expect(headline(tied, true, 'Ann')).toBe('Ann and Bo shared the series');
  expect(headline(unplayed, true)).toBe('No round was finished');
});
