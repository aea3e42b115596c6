import type { Namespace } from 'socket.io';
import type { Log } from '@/server/log';
import { type RecentRound, recentRounds } from '@/server/store/archive';
import type { Database } from '@/server/store/database';
import { type ListedTable, publicTables, touchesOnlyTheRound } from '@/server/store/tables';
import type { Hall } from './hall';

const UPDATE_DELAY_MS = 700;

/** What everyone's home page shows. Tables come liveliest first. */
export interface Lobby {
  waiting: ListedTable[];
  playing: ListedTable[];
  recent: RecentRound[];
}

export interface LobbyEvents {
  lobby: (lobby: Lobby) => void;
}

export async function readLobby(database: Database): Promise<Lobby> {
  const [waiting, playing, recent] = await Promise.all([
    publicTables(database, 'waiting'),
    publicTables(database, 'playing'),
    recentRounds(database),
  ]);

  return { waiting: waiting.filter((table) => !table.exhibition), playing, recent };
}

/** Sends the lobby to each new connection, and to all once for each burst of changes. Returns a way to stop. */
export function serveLobby(
  namespace: Namespace<Record<string, never>, LobbyEvents>,
  hall: Hall,
  database: Database,
  log: Log,
): () => void {
  let timer: NodeJS.Timeout | null = null;

  function send(to: { emit: (event: 'lobby', lobby: Lobby) => unknown }): void {
    readLobby(database).then(
      (lobby) => to.emit('lobby', lobby),
      (err: unknown) => log.warn({ err }, 'The lobby could not be read'),
    );
  }

  function changed(): void {
    timer ??= setTimeout(() => {
      timer = null;
      send(namespace);
    }, UPDATE_DELAY_MS);
  }

  namespace.on('connection', (socket) => {
    socket.on('error', () => undefined);
    send(socket);
  });

  hall.on('created', (_id, { state }) => state.G.settings.visibility === 'public' && changed());
  hall.on(
    'committed',
    ({ before, after }) =>
      before.settings.visibility === 'public' && !touchesOnlyTheRound(before, after.state.G) && changed(),
  );

  return () => clearTimeout(timer ?? undefined);
}
