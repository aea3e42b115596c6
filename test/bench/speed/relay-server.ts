// The second baseline: socket.io alone, which passes each message on to a room. No rules, no views, no database.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { TABLE_NAMESPACE } from '@/game/table/protocol';

const http = createServer((_request, response) => response.end('ok'));
const relay = new Server(http, { pingInterval: 10_000 }).of(TABLE_NAMESPACE);

relay.on('connection', (socket) => {
  socket.on('sync', (room) => {
    void socket.join(room);
    socket.emit('sync', room);
  });
  socket.on('patch', (room, ...rest) => relay.to(room).emit('patch', room, ...rest));
});

http.listen(Number(process.env.PORT), process.env.HOST);
