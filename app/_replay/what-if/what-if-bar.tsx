import { GitBranch, X } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { useTranslator } from '#translator';
import { lazily } from '@/app/_ui/browser/lazily';
import { Button } from '@/app/_ui/controls/button';
import { isOver } from '@/game/round/position';
import type { WhatIf } from '@/game/table/together/scene';
import { useReplay } from '../context';
import { scrollToTable } from '../scroll-to-table';

// It brings the bots with it.
const NextMoves = lazily(async () => (await import('./next-moves')).NextMoves, 'h-12');

export function StartWhatIf(): ReactNode {
  const t = useTranslator();
  const { scene, round, goTo } = useReplay();

  function start({ currentTarget }: MouseEvent): void {
    goTo(scene.move, { whatIf: { actions: [], step: 0 }, isOpen: true });
    scrollToTable(currentTarget);
  }

  return (
    <Button size="sm" disabled={scene.whatIf !== null || isOver(round.position)} onClick={start}>
      <GitBranch /> {t('replay.whatIf.start')}
    </Button>
  );
}

/** Says that what is on the table never happened, and offers the next move. */
export function WhatIfBar({ whatIf, title }: { whatIf: WhatIf; title?: string }): ReactNode {
  const t = useTranslator();
  const { scene, realMove, goTo } = useReplay();

  return (
    <section aria-label={t('replay.whatIf.label')} className="mb-1 rounded-control bg-accent-soft px-2 text-sm">
      <div className="flex items-center gap-2">
        <GitBranch aria-hidden className="size-4 shrink-0" />
        <p className="min-w-0 flex-1 py-0.5 leading-tight font-semibold max-sm:text-xs">
          {title ?? t('replay.whatIf.from', { move: scene.move })}
        </p>
        <Button size="sm" variant="quiet" onClick={() => goTo(realMove)}>
          <X /> {t('replay.whatIf.end')}
        </Button>
      </div>
      <NextMoves whatIf={whatIf} />
    </section>
  );
}
