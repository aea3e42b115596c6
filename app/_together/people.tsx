import { Flag, UserX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslator } from '#translator';
import { useRoom } from '@/app/_room/context';
import { NameForm } from '@/app/_room/joining/name-form';
import { RemoveOrKeep } from '@/app/_room/panels/remove-or-keep';
import { Avatar } from '@/app/_ui/avatar';
import { Badge } from '@/app/_ui/badge';
import { Button, IconButton } from '@/app/_ui/controls/button';
import { Dialog } from '@/app/_ui/controls/dialog';
import { LinkToPass } from '@/app/_ui/link-to-pass';
import { UserName } from '@/app/_ui/user-name';
import { isSharedReplay, mayBar, people } from '@/game/table/queries';
import type { Person } from '@/game/table/table';
import { leaderOf, mayRemoveAttendees, mayTakeLead } from '@/game/table/together/together';
import { playerName } from '@/messages/words/players';

function Row({ person, onDone }: { person: Person; onDone: () => void }): ReactNode {
  const t = useTranslator();
  const { view, me, hasPowers, client, ask, report } = useRoom();
  const leader = leaderOf(view);
  const name = playerName(t, person);
  const isMe = person.id === me?.id;
  const mayBeGivenLead = person.present && (isMe ? mayTakeLead(view, person.id) : leader?.id === me?.id);
  const isRemovable = me !== null && (hasPowers || mayRemoveAttendees(view, me.id)) && mayBar(view, me.id, person);
  const [isRemoving, setRemoving] = useState(false);

  function giveLead(): void {
    onDone();
    void ask({ name: 'handLead', player: person.id });
  }

  if (isRemoving && isRemovable) {
    return (
      <li className="flex min-h-11 items-center gap-2">
        <UserName className="mr-auto min-w-0 font-semibold">{name}</UserName>
        <RemoveOrKeep
          onRemove={() => ask({ name: isSharedReplay(view) ? 'removeAttendee' : 'removePlayer', player: person.id })}
          onKeep={() => setRemoving(false)}
        />
      </li>
    );
  }

  return (
    <li className="flex min-h-11 items-center gap-2">
      <Avatar id={person.id} size={26} />
      <UserName className="min-w-0 font-semibold">{name}</UserName>
      {!person.present && <Badge>{t('together.people.away')}</Badge>}
      {person.present && person === leader && <Badge>{t('together.people.leads')}</Badge>}
      <span className="ml-auto flex shrink-0 items-center">
        {person !== leader && mayBeGivenLead && (
          <Button size="sm" aria-label={isMe ? undefined : t('together.people.handTo', { name })} onClick={giveLead}>
            {isMe ? t('together.lead.take') : t('together.lead.handOver')}
          </Button>
        )}
        {!isMe && (
          <IconButton
            size="sm"
            label={t('together.people.report', { name })}
            onClick={() => report({ player: { id: person.id, name }, tableId: client.tableId })}
          >
            <Flag />
          </IconButton>
        )}
        {!isMe && isRemovable && (
          <IconButton size="sm" label={t('together.people.remove', { name })} onClick={() => setRemoving(true)}>
            <UserX />
          </IconButton>
        )}
      </span>
    </li>
  );
}

/** Who is here, the way to hand one of them the lead, and the link that brings more. */
export function People({ open, onClose }: { open: boolean; onClose: () => void }): ReactNode {
  const t = useTranslator();
  const { view, audience, client, actor, ban, link } = useRoom();
  const presentFirst = people(view).sort((a, b) => Number(b.present) - Number(a.present));

  return (
    <Dialog title={t('together.people.title')} {...{ open, onClose }}>
      <div className="space-y-3">
        <ul>
          {presentFirst.map((person) => (
            <Row key={person.id} person={person} onDone={onClose} />
          ))}
        </ul>
        {audience > 0 && <p className="text-sm text-muted">{t('together.people.others', { count: audience })}</p>}
        {isSharedReplay(view) && actor === null && ban === null && (
          <p className="font-semibold">{t('together.people.nameFirst')}</p>
        )}
        {isSharedReplay(view) && actor?.guest !== false && ban === null && (
          <NameForm
            {...{ client, actor }}
            label={t('room.join.name')}
            verb={actor === null ? t('room.join.join') : t('account.rename.save')}
          />
        )}
        <p className="border-t pt-3 text-sm text-muted">
          {view.settings.spectators
            ? t('together.people.linkForAll')
            : isSharedReplay(view) && t('together.people.linkForSome')}
        </p>
        <LinkToPass label={t('together.people.link')} link={link} />
      </div>
    </Dialog>
  );
}
