import { resultOf } from '../../round/titles';
import { isSeriesDecided } from '../standings';
import type { Dealt, Series, Table } from '../table';
import { endSeries, settleClaims } from './edits';

/** A result goes to whoever was dealt the hand, even if a bot finished it, so leaving dodges nothing. */
export function scoreRound(table: Table, series: Series, { round, players }: Dealt): Table {
  const { order, titles, points } = resultOf(round.position);

  const standings = series.standings.map((standing) => {
    const seat = players.findIndex((player) => player.id === standing.id);
    if (seat < 0) return { ...standing, lastPlace: null };

    return {
      ...standing,
      points: standing.points + points[seat],
      rounds: standing.rounds + 1,
      lastPlace: order.indexOf(seat),
      lastTitle: titles[seat],
    };
  });

  const ranking = order.flatMap((seat) => table.chairs[players[seat].chair]?.id ?? []);
  const scored = { ...series, roundsPlayed: series.roundsPlayed + 1, standings, ranking };
  const next: Table = { ...table, phase: 'between', series: scored };

  return isSeriesDecided(scored, table.settings) ? endSeries(next) : settleClaims(next);
}
