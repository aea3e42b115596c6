import { type ReactNode, useEffect, useState } from 'react';
import { useTranslator } from '#translator';
import { Button } from '@/app/_ui/controls/button';
import { Dialog } from '@/app/_ui/controls/dialog';
import type { Refusal } from '@/game/refusal';
import type { Actor } from '@/game/table/protocol';
import { refusalText } from '@/messages/words/refusals';
import { accountNotice } from './actions';
import { dropEndedSignIn } from './drop-ended-sign-in';
import { LazyRenameForm } from './lazy-rename-form';

interface AccountNoticeProps {
  actor: Actor | null;
  onRenamed: () => void;
  /** Once they have read of it. */
  onBanned: (ban: Refusal) => void;
}

function NoticeDialog({ actor, onRenamed, onBanned }: AccountNoticeProps): ReactNode {
  const t = useTranslator();
  const [notice, setNotice] = useState<Refusal | null>(null);

  useEffect(() => {
    // Offline, the table says so itself.
    accountNotice().then(setNotice, () => undefined);
  }, []);

  if (notice === null) return null;

  function close(): void {
    if (notice?.refused === 'banned') onBanned(notice);
    setNotice(null);
    if (actor === null) void dropEndedSignIn();
  }

  if (actor !== null) {
    return (
      <Dialog title={t('account.rename.title')} open onClose={close}>
        <p className="user-text mb-4">{refusalText(t, notice)}</p>
        <LazyRenameForm name={actor.name} onRenamed={onRenamed} />
      </Dialog>
    );
  }

  return (
    <Dialog
      title={notice.refused === 'banned' ? t('account.notice.banned') : t('account.notice.signedOut')}
      open
      onClose={close}
      footer={<Button onClick={close}>{t('account.notice.dismiss')}</Button>}
    >
      {refusalText(t, notice)}
    </Dialog>
  );
}

/** The table's counterpart of `SiteNotice`. It asks again whenever the socket acts for someone else. */
export function AccountNotice(props: AccountNoticeProps): ReactNode {
  const { actor } = props;

  return actor?.guest !== false && <NoticeDialog key={`${actor?.id} ${actor?.name}`} {...props} />;
}
