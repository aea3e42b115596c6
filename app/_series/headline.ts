import { listed } from '@/game/card-names';
import type { Placed } from '@/game/table/standings';
import type { PlayerId } from '@/game/table/table';

/** Those in first place. Nobody, where the series ended before a round did. */
export function winnersOf(standings: readonly Placed[]): Placed[] {
  return standings.some(({ rounds }) => rounds > 0) ? standings.filter(({ place }) => place === 0) : [];
}

/** A viewer who has won alone is told so in person. */
export function headline(standings: readonly Placed[], isOver: boolean, viewerId?: PlayerId): string {
  const winners = winnersOf(standings);
  const names = listed(winners.map(({ name }) => name));

  if (winners.length === 0) return 'No round was finished';
  if (!isOver) return `${names} ${winners.length === 1 ? 'leads' : 'lead'} the series`;
  if (winners.length > 1) return `${names} shared the series`;

  return `${winners[0].id === viewerId ? 'You' : names} won the series`;
}
