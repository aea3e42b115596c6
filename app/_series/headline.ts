import { listed } from '@/game/card-names';
import type { StoredSeries } from '@/server/store/archive';

/** Those in first place. Nobody, where the series ended before a round did. */
export function winnersOf({ standings, rounds }: StoredSeries): StoredSeries['standings'] {
  return rounds.length === 0 ? [] : standings.filter(({ place }) => place === 0);
}

export function headline(series: StoredSeries): string {
  const names = winnersOf(series).map(({ name }) => name);
  if (names.length === 0) return 'No round was finished';
  if (series.endedAt !== null) return `${listed(names)} won the series`;

  return `${listed(names)} ${names.length === 1 ? 'leads' : 'lead'} the series`;
}
