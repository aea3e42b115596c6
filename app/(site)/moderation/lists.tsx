import Link from 'next/link';
import type { ReactNode } from 'react';
import { useTranslator } from '#translator';
import { BanButton, CloseTableButton } from '@/app/_moderation/buttons';
import { moderationPath } from '@/app/_moderation/path';
import { PlayerName } from '@/app/_series/player-name';
import { Avatar } from '@/app/_ui/avatar';
import { Badge } from '@/app/_ui/badge';
import { ButtonLink } from '@/app/_ui/controls/button';
import { dateText, listed } from '@/messages/words/format';
import { playerName, tableName } from '@/messages/words/players';
import type { Overseen } from '@/server/store/users/oversight';
import type { ListedTable } from '@/server/store/tables/listings';

/** `children` are more buttons. */
export function PlayerRow({ player, children }: { player: Overseen; children?: ReactNode }): ReactNode {
  const t = useTranslator();
  const { id, name, guest, moderator, banned, joinedAt } = player;
  const date = dateText(t, new Date(joinedAt), { dateStyle: 'medium', timeZone: 'UTC' });

  return (
    <div className="flex flex-wrap items-center justify-end gap-x-3 gap-y-2 py-2.5">
      <Avatar id={id} size={36} />
      <div className="min-w-32 flex-1">
        <PlayerName name={name} member={!guest} className="font-semibold" />{' '}
        {banned && <Badge tone="danger">{t('moderation.players.banned')}</Badge>}
        <p className="text-sm text-muted">
          {t(`moderation.players.${guest ? 'guestSince' : 'memberSince'}`, { date })}
        </p>
      </div>
      <div className="flex items-center gap-2">
        {children}
        {moderator && !banned ? (
          <Badge tone="info">{t('moderation.players.moderator')}</Badge>
        ) : (
          <BanButton id={id} name={name} banned={banned} />
        )}
      </div>
    </div>
  );
}

export function PlayerList({ players, none }: { players: Overseen[]; none: string }): ReactNode {
  if (players.length === 0) return <p className="py-2 text-muted">{none}</p>;

  return (
    <ul className="divide-y">
      {players.map((player) => (
        <li key={player.id}>
          <PlayerRow player={player} />
        </li>
      ))}
    </ul>
  );
}

function TableRow({ table, isOpened }: { table: ListedTable; isOpened: boolean }): ReactNode {
  const t = useTranslator();
  const { id, stage, players } = table;

  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 py-2.5">
      <div className="user-text min-w-48 flex-1">
        <Link href={`/table/${id}`} prefetch={false} className="link">
          {tableName(t, table)}
        </Link>{' '}
        <Badge>{t(`moderation.tables.stages.${stage}`)}</Badge>
        <p className="text-sm text-muted">
          {listed(
            t,
            players.map((player) => playerName(t, player)),
          )}
        </p>
      </div>
      <div className="flex gap-2">
        {!isOpened && (
          <ButtonLink href={moderationPath(id)} prefetch={false} size="sm">
            {t('moderation.tables.people')}
          </ButtonLink>
        )}
        {stage !== 'closed' && <CloseTableButton id={id} />}
      </div>
    </li>
  );
}

/** With `isOpened`, a table's people are on show already. */
export function TableList({ tables, isOpened = false }: { tables: ListedTable[]; isOpened?: boolean }): ReactNode {
  const t = useTranslator();
  if (tables.length === 0) return <p className="py-2 text-muted">{t('moderation.tables.none')}</p>;

  return (
    <ul className="divide-y">
      {tables.map((table) => (
        <TableRow key={table.id} table={table} isOpened={isOpened} />
      ))}
    </ul>
  );
}
