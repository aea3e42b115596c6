import { useEffect, useState } from 'react';
import type { Socket } from 'socket.io-client';
import { LOBBY_NAMESPACE } from '@/game/table/protocol';
import type { Lobby, LobbyEvents } from '@/server/live/lobby';

export type Link = 'connecting' | 'live' | 'lost';

/** The lobby as the page came with it, and then as the server sends it. The socket's code is not part of the first load. */
export function useLobby(initial: Lobby): { lobby: Lobby; link: Link } {
  const [sent, setSent] = useState<Lobby | null>(null);
  const [link, setLink] = useState<Link>('connecting');

  useEffect(() => {
    let socket: Socket<LobbyEvents> | undefined;
    let isOnPage = true;

    async function connect(): Promise<void> {
      const { io } = await import('socket.io-client');
      if (!isOnPage) return;

      socket = io(LOBBY_NAMESPACE, { transports: ['websocket'], forceNew: true });
      socket.on('disconnect', () => setLink('lost'));
      socket.on('connect_error', () => setLink('lost'));
      socket.on('lobby', (lobby) => {
        setSent(lobby);
        setLink('live');
      });
    }

    connect().catch(() => setLink('lost'));

    return () => {
      isOnPage = false;
      socket?.off().close();
    };
  }, []);

  return { lobby: sent ?? initial, link };
}
