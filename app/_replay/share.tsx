import { Check, Copy, Share2 } from 'lucide-react';
import { type ReactNode, use, useRef, useState } from 'react';
import { useTranslator } from '#translator';
import { NotesContext } from '@/app/_notes/context';
import { Button, IconButton } from '@/app/_ui/controls/button';
import { Dialog } from '@/app/_ui/controls/dialog';
import { TextField } from '@/app/_ui/controls/field';
import { Switch } from '@/app/_ui/controls/switch';
import { playerName } from '@/messages/words/players';
import { addressOf } from './address';
import { useReplay } from './context';
import type { Place } from './place';

/** With no QR code, since an imported round's link holds the whole record and can be too long for one. */
export function LinkToCopy({ link, label }: { link: string; label: string }): ReactNode {
  const t = useTranslator();
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState<boolean | null>(null);

  // Browsers withhold the clipboard on plain HTTP. Copying a selection works everywhere.
  function copy(): void {
    field.current?.focus();
    field.current?.setSelectionRange(0, link.length);
    setCopied(document.execCommand('copy'));
  }

  return (
    <>
      <TextField
        ref={field}
        label={label}
        hideLabel
        readOnly
        value={link}
        error={isCopied === false ? t('replay.share.copyByHand') : null}
      />
      <Button variant="primary" className="w-full" onClick={copy}>
        {isCopied ? <Check /> : <Copy />}
        <span aria-live="polite">{isCopied ? t('replay.share.copied') : t('replay.share.copy')}</span>
      </Button>
    </>
  );
}

function LinkToPlace({ place }: { place: Place }): ReactNode {
  const t = useTranslator();
  const notes = use(NotesContext);
  const [withNotes, setWithNotes] = useState(true);

  const address = addressOf(place, null);
  const linkKey = notes?.theirs?.linkKey ?? notes?.own.linkKey;

  if (linkKey && withNotes) address.searchParams.set('notes', linkKey);
  else address.searchParams.delete('notes');

  return (
    <div className="space-y-3">
      <p className="text-sm text-muted">{t('replay.share.about', { move: place.move })}</p>
      {linkKey && (
        <Switch
          label={
            notes?.theirs ? t('notes.includeOthers', { name: playerName(t, notes.theirs.author) }) : t('notes.include')
          }
          checked={withNotes}
          onChange={setWithNotes}
          className="user-text"
        />
      )}
      <LinkToCopy key={address.href} link={address.href} label={t('replay.share.link')} />
    </div>
  );
}

export function Share(): ReactNode {
  const t = useTranslator();
  const { scene, realMove } = useReplay();
  const [shared, setShared] = useState<Place | null>(null);

  return (
    <>
      <IconButton size="sm" label={t('replay.share.button')} onClick={() => setShared({ ...scene, move: realMove })}>
        <Share2 />
      </IconButton>
      <Dialog title={t('replay.share.title')} open={shared !== null} onClose={() => setShared(null)}>
        {shared && <LinkToPlace place={shared} />}
      </Dialog>
    </>
  );
}
