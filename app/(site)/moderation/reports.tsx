import Link from 'next/link';
import type { ReactNode } from 'react';
import { useTranslator } from '#translator';
import { BanDepartedButton, DismissButton, RemoveTextButton } from '@/app/_moderation/buttons';
import { moderationPath } from '@/app/_moderation/path';
import { UserName } from '@/app/_ui/user-name';
import { ANONYMOUS } from '@/game/table/player-names';
import { ago } from '@/messages/words/format';
import { playerName } from '@/messages/words/players';
import type { ReportedPlayer, StoredReport } from '@/server/store/reports/queue';
import { ChatAround } from './chat-around';
import { PlayerRow } from './lists';

interface ReportProps {
  report: StoredReport;
  reportedId: string;
  isUnfolded: boolean;
}

function Report({ report, ...rest }: ReportProps): ReactNode {
  const t = useTranslator();
  const { id, reporter, madeAt, tableId, lineId, quoted, note, lines } = report;
  const when = ago(t, madeAt);

  return (
    <div className="mb-2 flex flex-col gap-1 rounded-control bg-sunken px-3 py-2 text-sm">
      <div className="flex flex-wrap justify-between gap-x-3">
        <p className="user-text text-muted">
          {reporter === null
            ? t('moderation.reports.byVisitor', { when })
            : t('moderation.reports.by', { name: reporter, when })}
        </p>
        {tableId !== null && (
          <Link href={moderationPath(tableId)} prefetch={false} className="link">
            {t('moderation.reports.table')}
          </Link>
        )}
      </div>
      {note !== '' && (
        <p className="user-text font-semibold">
          <bdi>{note}</bdi>
        </p>
      )}
      {quoted !== null && (
        <>
          <blockquote className="user-text border-l-2 border-edge pl-3 whitespace-pre-line">
            <bdi>{quoted.text}</bdi>
          </blockquote>
          <div className="flex flex-wrap items-center justify-between gap-2">
            <Link href={quoted.path} prefetch={false} className="link">
              {t('moderation.reports.textKind', { kind: quoted.kind })}
            </Link>
            <RemoveTextButton reportId={id} />
          </div>
        </>
      )}
      {lines.length > 0 && <ChatAround lines={lines} lineId={lineId} {...rest} />}
    </div>
  );
}

function DepartedRow({ player }: Pick<ReportedPlayer, 'player'>): ReactNode {
  const t = useTranslator();
  const name = playerName(t, player);

  return (
    <div className="flex flex-wrap items-center justify-end gap-2 py-2.5">
      <div className="min-w-32 flex-1">
        <UserName className="font-semibold">{name}</UserName>
        <p className="text-sm text-muted">{t('moderation.players.departed')}</p>
      </div>
      <DismissButton id={player.id} name={name} />
      {player.name !== ANONYMOUS && <BanDepartedButton id={player.id} name={name} />}
    </div>
  );
}

export function ReportList({ players, isWaiting }: { players: ReportedPlayer[]; isWaiting: boolean }): ReactNode {
  const t = useTranslator();
  if (players.length === 0) {
    return (
      <p className="py-2 text-muted">{t(isWaiting ? 'moderation.reports.none' : 'moderation.reports.noneHandled')}</p>
    );
  }

  return (
    <ul className="divide-y">
      {players.map(({ player, departed, count, reports }) => (
        <li key={player.id}>
          {departed ? (
            <DepartedRow player={player} />
          ) : (
            <PlayerRow player={player}>{isWaiting && <DismissButton id={player.id} name={player.name} />}</PlayerRow>
          )}
          {reports.map((report, index) => (
            <Report key={report.id} report={report} reportedId={player.id} isUnfolded={isWaiting && index === 0} />
          ))}
          {count > reports.length && (
            <p className="mb-2 text-sm text-muted">
              {t('moderation.reports.older', { count: count - reports.length })}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
