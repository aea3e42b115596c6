'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useTranslator } from '#translator';
import { Badge } from '@/app/_ui/badge';
import { UserName } from '@/app/_ui/user-name';
import type { StoredReport } from '@/server/store/reports/queue';

interface ChatAroundProps extends Pick<StoredReport, 'lines' | 'lineId'> {
  reportedId: string;
  isUnfolded: boolean;
}

/** A client component, since every verdict sends its page of the queue again, and lines are far smaller than their markup. */
export function ChatAround({ lines, lineId, reportedId, isUnfolded }: ChatAroundProps): ReactNode {
  const t = useTranslator();

  return (
    <details open={isUnfolded}>
      <summary className="cursor-pointer py-1 text-muted">{t('moderation.reports.chat')}</summary>
      <ol>
        {lines.map(({ id, speaker, name, channel, text }) => (
          <li key={id} className={clsx('user-text space-x-1.5 py-0.5', speaker !== reportedId && 'text-muted')}>
            <UserName className="font-semibold">{name}</UserName>
            {channel === 'spectators' && <Badge>{t('moderation.reports.spectator')}</Badge>}
            <bdi>{text}</bdi>
            {id === lineId && <Badge tone="danger">{t('moderation.reports.reportedLine')}</Badge>}
          </li>
        ))}
      </ol>
    </details>
  );
}
