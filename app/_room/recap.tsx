import type { ReactNode } from 'react';
import { SeriesRecap } from '@/app/_series/series-recap';
import { SeriesStandings } from '@/app/_series/series-standings';
import type { StoredSeries } from '@/server/store/archive';

export function Recap({ series }: { series: StoredSeries }): ReactNode {
  return (
    <div className="flex flex-col gap-5">
      <SeriesStandings series={series} />
      <SeriesRecap series={series} />
    </div>
  );
}
