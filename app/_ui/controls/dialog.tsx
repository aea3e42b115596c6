'use client';

import clsx from 'clsx';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useTranslator } from '#translator';
import { IconButton } from './button';

interface DialogProps {
  title: ReactNode;
  open: boolean;
  /** Called on Escape, the close button, or a tap outside. */
  onClose: () => void;
  wide?: boolean;
  /** Buttons, which stay in view while the rest scrolls. */
  footer?: ReactNode;
  children: ReactNode;
}

/** A ref for the field that a dialog starts in. As it opens, it looks for an attribute that React does not write. */
export function focusOnOpening(field: HTMLElement | null): void {
  field?.setAttribute('autofocus', '');
}

/** A modal that is a bottom sheet on a phone. Its content exists only while it is open. */
export function Dialog({ title, open, onClose, wide = false, footer, children }: DialogProps): ReactNode {
  const t = useTranslator();
  const dialog = useRef<HTMLDialogElement>(null);
  // Dragging from a field out over the backdrop ends in a click there too, and must not throw the text away.
  const pressedOutside = useRef(false);
  const titleId = useId();

  useEffect(() => {
    if (open) dialog.current?.showModal();
    else dialog.current?.close();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={(event) => open && event.target === dialog.current && onClose()}
      onPointerDown={(event) => (pressedOutside.current = event.target === dialog.current)}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
      className={clsx(
        'mx-auto mt-auto max-h-[90dvh] w-full max-w-none animate-rise flex-col overflow-hidden border bg-surface text-left text-ink',
        '[@media(height<20rem)]:max-h-dvh rounded-t-panel text-base font-normal shadow-float backdrop:bg-[#070b16]/65 open:flex sm:my-auto sm:rounded-panel',
        wide ? 'sm:max-w-[min(46rem,94vw)]' : 'sm:max-w-md',
      )}
    >
      {open && (
        <div className="flex min-h-0 flex-col pb-[env(safe-area-inset-bottom)]">
          <div className="flex items-center justify-between gap-3 pt-3 pr-3 pb-1 pl-5">
            <h2 id={titleId} className="user-text text-xl">
              {title}
            </h2>
            <IconButton label={t('common.close')} onClick={onClose}>
              <X />
            </IconButton>
          </div>
          <div tabIndex={0} className="min-h-0 overflow-y-auto overscroll-contain px-5 pt-2 pb-5 -outline-offset-3">
            {children}
          </div>
          {footer && <div className="flex flex-wrap justify-end gap-2 border-t px-5 py-3">{footer}</div>}
        </div>
      )}
    </dialog>
  );
}
