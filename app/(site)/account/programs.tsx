'use client';

import { type ReactNode, useState } from 'react';
import { useTranslator } from '#translator';
import { useForm } from '@/app/_account/use-form';
import { dayText } from '@/app/_clubs/words';
import { Button } from '@/app/_ui/controls/button';
import { Dialog, focusOnOpening } from '@/app/_ui/controls/dialog';
import { TextField } from '@/app/_ui/controls/field';
import { Notice } from '@/app/_ui/notice';
import { isRefusal, type Refusal } from '@/game/refusal';
import { refusalText } from '@/messages/words/refusals';
import type { TokenSummary } from '@/server/store/users/tokens';
import { becomeBot, makeToken, revokeToken } from './actions';
import { type Owner, ProofForm } from './proof-form';
import { ShownOnce } from './shown-once';

function NewToken(owner: Owner): ReactNode {
  const t = useTranslator();
  const [token, setToken] = useState<string | null>(null);

  async function make(proof: string, field: (name: string) => string): Promise<Refusal | null> {
    const answer = await makeToken(field('token-name'), proof);
    if (isRefusal(answer)) return answer;

    setToken(answer);

    return null;
  }

  if (token !== null) return <ShownOnce secret={token}>{t('programs.keep')}</ShownOnce>;

  return (
    <ProofForm {...owner} verb={t('programs.make')} variant="primary" send={make}>
      <TextField ref={focusOnOpening} label={t('programs.tokenName')} name="token-name" required autoComplete="off" />
    </ProofForm>
  );
}

function TokenRow({ id, name, createdAt }: TokenSummary): ReactNode {
  const t = useTranslator();
  const { form, isBusy, refusal } = useForm(() => revokeToken(id));

  return (
    <li className="border-b py-2">
      <form {...form} className="flex items-center gap-3">
        <p className="min-w-0 flex-1">
          <bdi className="user-text block font-semibold">{name}</bdi>
          <span className="text-sm text-muted">
            {t('programs.madeOn', { date: dayText(t, new Date(createdAt), 'UTC') })}
          </span>
        </p>
        <Button type="submit" size="sm" busy={isBusy} aria-label={t('programs.revokeNamed', { name })}>
          {t('programs.revoke')}
        </Button>
      </form>
      {refusal !== null && <Notice tone="danger">{refusalText(t, refusal)}</Notice>}
    </li>
  );
}

export function Programs({ tokens, bot, ...owner }: Owner & { tokens: TokenSummary[]; bot: boolean }): ReactNode {
  const t = useTranslator();
  const [dialog, setDialog] = useState<'token' | 'bot' | null>(null);
  const close = (): void => setDialog(null);

  return (
    <div className="flex flex-col gap-4">
      <p className="text-muted">{bot ? t('programs.isBot') : t('programs.about')}</p>
      {tokens.length > 0 && (
        <ul className="border-t">
          {tokens.map((token) => (
            <TokenRow key={token.id} {...token} />
          ))}
        </ul>
      )}
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => setDialog('token')}>{t('programs.newToken')}</Button>
        {!bot && <Button onClick={() => setDialog('bot')}>{t('programs.becomeBot')}</Button>}
      </div>
      <Dialog title={t('programs.newToken')} open={dialog === 'token'} onClose={close}>
        <NewToken {...owner} />
      </Dialog>
      <Dialog title={t('programs.becomeBot')} open={dialog === 'bot' && !bot} onClose={close}>
        <ProofForm {...owner} verb={t('programs.confirmBot')} variant="danger" send={(proof) => becomeBot(proof)}>
          <p>{t('programs.botTerms')}</p>
        </ProofForm>
      </Dialog>
    </div>
  );
}
