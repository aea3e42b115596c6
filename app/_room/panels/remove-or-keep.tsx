import type { ReactNode } from 'react';
import { useTranslator } from '#translator';
import { Button } from '@/app/_ui/controls/button';

/** Keep comes last, where the button that asked was, so that a double tap removes nobody. */
export function RemoveOrKeep({ onRemove, onKeep }: { onRemove: () => void; onKeep: () => void }): ReactNode {
  const t = useTranslator();

  return (
    <span className="flex shrink-0 gap-2">
      <Button size="sm" variant="danger" onClick={onRemove}>
        {t('room.seats.confirmRemove')}
      </Button>
      <Button size="sm" onClick={onKeep} autoFocus>
        {t('room.seats.keep')}
      </Button>
    </span>
  );
}
