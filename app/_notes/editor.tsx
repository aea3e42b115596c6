import { type FormEvent, type ReactNode, useState } from 'react';
import { useTranslator } from '#translator';
import { RefusalNotice } from '@/app/_forms/refusal-notice';
import { Button } from '@/app/_ui/controls/button';
import { focusOnOpening } from '@/app/_ui/controls/dialog';
import { Segmented } from '@/app/_ui/controls/segmented';
import { LONGEST_NOTE, type Note } from '@/game/replay/notes';
import { useChange } from './context';

/** A new note has no id. */
export type Draft = Omit<Note, 'id'> & { id?: string };

export function NoteEditor({ draft, onDone }: { draft: Draft; onDone: () => void }): ReactNode {
  const t = useTranslator();
  const { id, move } = draft;
  const [text, setText] = useState(draft.text);
  const [isShared, setShared] = useState(draft.isShared);
  const { change, button, refusal } = useChange();

  function save(event: FormEvent): void {
    event.preventDefault();
    change({ name: 'write', id, move, text, isShared }, onDone);
  }

  return (
    <form onSubmit={save} className="space-y-3">
      <textarea
        aria-label={t('notes.text')}
        dir="auto"
        rows={4}
        ref={focusOnOpening}
        maxLength={LONGEST_NOTE}
        value={text}
        onChange={(event) => setText(event.target.value)}
        className="block w-full resize-none rounded-control border border-edge bg-surface px-3 py-2 focus-visible:outline-offset-0"
      />
      <p className="text-right text-xs text-muted tabular-nums">
        {text.length} / {LONGEST_NOTE}
      </p>
      <Segmented
        label={t('notes.readers')}
        choices={[
          { value: false, label: t('notes.onlyMe') },
          { value: true, label: t('notes.withLink') },
        ]}
        value={isShared}
        onChange={setShared}
      />
      <RefusalNotice refusal={refusal} />
      <div className="flex flex-wrap gap-2 *:flex-1">
        {id !== undefined && (
          <Button variant="danger" disabled={button.busy} onClick={() => change({ name: 'erase', id }, onDone)}>
            {t('notes.erase')}
          </Button>
        )}
        <Button type="submit" variant="primary" {...button}>
          {t('notes.save')}
        </Button>
      </div>
    </form>
  );
}
