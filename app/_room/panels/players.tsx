import { Bot as BotIcon, Flag, UserX, Volume2, VolumeX, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslator } from '#translator';
import { Avatar } from '@/app/_ui/avatar';
import { Button, IconButton } from '@/app/_ui/controls/button';
import { Select } from '@/app/_ui/controls/field';
import { UserName } from '@/app/_ui/user-name';
import { Spectators } from '@/app/_watching/mounts';
import { BOT_LEVELS, type BotLevel } from '@/game/record/record';
import {
  emptyChairs,
  hostOf,
  isAssigned,
  isDealtIn,
  isSeriesUnderWay,
  mayBar,
  mayRemove,
  openChairs,
} from '@/game/table/queries';
import type { Bot, Chair, Occupant, Person } from '@/game/table/table';
import type { Translator } from '@/messages/translator';
import { playerName } from '@/messages/words/players';
import { type RoomState, useRoom } from '../context';
import { RemoveOrKeep } from './remove-or-keep';

function Row({ occupant, note, children }: { occupant: Occupant; note: string; children: ReactNode }): ReactNode {
  const t = useTranslator();
  return (
    <li className="flex min-h-12 items-center">
      <Avatar id={occupant.id} size={32} className="mr-2.5" />
      <div className="min-w-0 flex-1 leading-tight">
        <UserName className="block! font-semibold">{playerName(t, occupant)}</UserName>
        <span className="text-sm text-muted">{note}</span>
      </div>
      {children}
    </li>
  );
}

function noteOn(t: Translator, { view, me }: RoomState, person: Person): string {
  const notes = [
    person === me && t('room.notes.you'),
    !isAssigned(view) && person === hostOf(view) && t('room.notes.host'),
    !person.present && t('room.notes.away'),
    person.minded && (isSeriesUnderWay(view) ? t('room.notes.minded') : t('room.notes.idle')),
    person.sittingOut && t('room.notes.sittingOut'),
    view.claims.some((claim) => claim.person === person) && t('room.notes.waiting'),
  ];

  return notes.filter(Boolean).join(' · ');
}

function PersonRow({ person }: { person: Person }): ReactNode {
  const t = useTranslator();
  const room = useRoom();
  const { view, client, me, hasPowers, muted, toggleMute, report, ask } = room;
  const [isRemoving, setRemoving] = useState(false);
  const { id } = person;
  const name = playerName(t, person);

  if (isRemoving && hasPowers) {
    return (
      <Row
        occupant={person}
        note={mayBar(view, me?.id ?? null, person) ? t('room.seats.barred') : t('room.seats.unseated')}
      >
        <RemoveOrKeep onRemove={() => ask({ name: 'removePlayer', player: id })} onKeep={() => setRemoving(false)} />
      </Row>
    );
  }

  return (
    <Row occupant={person} note={noteOn(t, room, person)}>
      {person !== me && (
        <IconButton
          label={id in muted ? t('room.chat.unmute', { name }) : t('room.chat.mute', { name })}
          size="sm"
          onClick={() => toggleMute(id, name)}
        >
          {id in muted ? <VolumeX className="text-danger" /> : <Volume2 />}
        </IconButton>
      )}
      {person !== me && (
        <IconButton
          label={t('account.report.player', { name })}
          size="sm"
          onClick={() => report({ player: { id, name }, tableId: client.tableId })}
        >
          <Flag />
        </IconButton>
      )}
      {hasPowers && person !== me && isSeriesUnderWay(view) && !person.minded && (
        <IconButton
          label={t('room.seats.handToBot', { name })}
          size="sm"
          onClick={() => ask({ name: 'handToBot', player: id })}
        >
          <BotIcon />
        </IconButton>
      )}
      {hasPowers && person !== me && mayRemove(view, me?.id ?? null, person) && (
        <IconButton label={t('room.seats.remove', { name })} size="sm" onClick={() => setRemoving(true)}>
          <UserX />
        </IconButton>
      )}
    </Row>
  );
}

function BotRow({ bot, chair }: { bot: Bot; chair: Chair }): ReactNode {
  const t = useTranslator();
  const { view, me, actor, hasPowers, ask, showSheet } = useRoom();
  const name = playerName(t, bot);
  const holdsHand = isDealtIn(view, chair);

  async function takeSeat(): Promise<void> {
    if (await ask({ name: 'sit', chair })) showSheet(null);
  }

  return (
    <Row occupant={bot} note={hasPowers ? '' : t(`room.seats.bots.${bot.level}`)}>
      {hasPowers && (
        <>
          <Select
            label={t('room.seats.level', { name })}
            hideLabel
            value={bot.level}
            onChange={(event) => ask({ name: 'setBotLevel', chair, level: event.target.value as BotLevel })}
          >
            {BOT_LEVELS.map((level) => (
              <option key={level} value={level}>
                {t(`players.levels.${level}`)}
              </option>
            ))}
          </Select>
          {!holdsHand && (
            <IconButton
              label={t('room.seats.remove', { name })}
              size="sm"
              onClick={() => ask({ name: 'removeBot', chair })}
            >
              <X />
            </IconButton>
          )}
        </>
      )}
      {me === null && actor !== null && openChairs(view).includes(chair) && (
        <Button size="sm" aria-label={t('room.seats.takeSeatOf', { name })} onClick={takeSeat}>
          {t('room.seats.takeSeat')}
        </Button>
      )}
    </Row>
  );
}

/** Who is at the table, and what the viewer can do about each of them. */
export function Players(): ReactNode {
  const t = useTranslator();
  const { view, hasPowers, ask } = useRoom();
  const free = emptyChairs(view).length;

  return (
    <>
      <ul aria-label={t('room.seats.list')}>
        {view.chairs.map((occupant, chair) => {
          if (occupant === null) return null;

          return occupant.kind === 'bot' ? (
            <BotRow key={occupant.id} bot={occupant} chair={chair} />
          ) : (
            <PersonRow key={occupant.id} person={occupant} />
          );
        })}
        {view.claims.map(({ person }) => (
          <PersonRow key={person.id} person={person} />
        ))}
      </ul>
      {free > 0 && (
        <div className="mt-2 flex min-h-12 items-center justify-between gap-2 border-t pt-2 text-sm text-muted">
          {t('room.seats.empty', { count: free })}
          {hasPowers && (
            <Button size="sm" onClick={() => ask({ name: 'addBot', level: 'normal' })}>
              <BotIcon /> {t('room.seats.seatBot')}
            </Button>
          )}
        </div>
      )}
      <Spectators />
    </>
  );
}
