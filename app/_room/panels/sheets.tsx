import type { ReactNode } from 'react';
import { useTranslator } from '#translator';
import { LazyRenameForm } from '@/app/_account/lazy-rename-form';
import { ReportDialog } from '@/app/_moderation/report-dialog';
import { lazily } from '@/app/_ui/browser/lazily';
import { useRoom } from '../context';
import { Invite } from '../joining/invite';
import { LeaveSheet } from './leave';
import { PagesSheet } from './pages';
import { SettingsSheet } from './settings-sheet';
import { Sheet } from './sheet';

const Transfer = lazily(async () => (await import('../joining/transfer')).Transfer, 'h-64');
const TableRules = lazily(async () => (await import('./table-rules')).TableRules, 'h-96');

export function Sheets(): ReactNode {
  const t = useTranslator();
  const { client, actor, hasPowers, sheet, showSheet, reported, report } = useRoom();

  function onRenamed(): void {
    showSheet(null);
    client.reconnect();
  }

  return (
    <>
      <PagesSheet />
      <Sheet name="invite" title={t('room.menu.invite')}>
        <Invite />
      </Sheet>
      <Sheet name="rules" title={t('room.menu.rules')} wide>
        <TableRules />
      </Sheet>
      {sheet === 'settings' && hasPowers && <SettingsSheet />}
      {actor?.guest && (
        <>
          <Sheet name="rename" title={t('account.rename.title')}>
            <LazyRenameForm name={actor.name} onRenamed={onRenamed} />
          </Sheet>
          <Sheet name="transfer" title={t('room.menu.transfer')}>
            <Transfer />
          </Sheet>
        </>
      )}
      <LeaveSheet />
      <ReportDialog subject={reported} onClose={() => report(null)} />
    </>
  );
}
