import { isRefusal, refuse, type Refusal } from '@/game/refusal';
import type { Handshake } from '@/game/table/protocol';
import { isId } from '@/server/ids';
import type { Log } from '@/server/log';
import { Connection, type Venue } from './connection';
import { accountRoom, signInRoom, type TableNamespace, type TableSocket } from './rooms';
import { broadcastViews } from './views';
import type { Watchdog } from './watchdog';

const FAILED = refuse('unavailable', 'Something went wrong on the server. Try again.');

type Handler = (...args: unknown[]) => Promise<Refusal | null>;

function listen(socket: TableSocket, venue: Venue, log: Log): void {
  const connection = new Connection(socket, venue);

  function on(event: 'sync' | 'update' | 'request' | 'say', handle: Handler): void {
    socket.on(event, async (...args: unknown[]) => {
      const reply = args.find((arg) => typeof arg === 'function');
      const refusal = await handle(...args).catch((err: unknown) => {
        log.error({ err, event }, 'A packet could not be handled');

        return FAILED;
      });

      if (reply !== undefined) reply(refusal);
      else if (isRefusal(refusal)) socket.emit('refused', args.find(isId) ?? '', refusal);
    });
  }

  on('sync', (tableId) => connection.sync(tableId));
  on('update', (action, _stateId, tableId) => connection.update(action, tableId));
  on('request', (tableId, request) => connection.request(tableId, request));
  on('say', (tableId, saying) => connection.say(tableId, saying));

  socket.on('disconnect', () => connection.unfollow());
  // A client can send an event named "error", which would end the process if nothing listened.
  socket.on('error', () => undefined);
}

/** boardgame.io's protocol, with accounts for credentials and a commit before every broadcast. */
export function serveTables(namespace: TableNamespace, venue: Venue, watchdog: Watchdog, log: Log): void {
  const { hall, accounts, timing } = venue;

  namespace.use((socket, next) => {
    accounts.viewer(socket.request.headers.cookie).then(
      (viewer) => {
        socket.data = { viewer, isScreen: (socket.handshake.auth as Handshake).screen === true, tableId: null };
        next();
      },
      // Closing the line, unlike a refusal, makes the client try again.
      () => socket.conn.close(),
    );
  });

  namespace.on('connection', (socket) => {
    const { viewer } = socket.data;
    if (viewer !== null) void socket.join([signInRoom(viewer.signInId), accountRoom(viewer.id)]);
    if (watchdog.isStalled) socket.emit('stalled', true);

    listen(socket, venue, log);
  });

  hall.on('committed', (commit) => broadcastViews(namespace, commit, timing));
  watchdog.on('change', (isStalled) => namespace.local.emit('stalled', isStalled));
  accounts.on('signedOut', (signInId) => namespace.in(signInRoom(signInId)).disconnectSockets(true));
}
