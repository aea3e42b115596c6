// The first baseline: boardgame.io's own server and transport on bgio-postgres, running our game definition.
import { PostgresStore } from 'bgio-postgres';
import { Server } from 'boardgame.io/server';
import { President } from '@/game/table/definition';

const db = new PostgresStore(process.env.DATABASE_URL!, { logging: false, pool: { max: 10 } });
const server = Server({ games: [President], db, origins: false });

server.router.get('/api/health', (context) => (context.body = 'ok'));

// `run` takes no address, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, onListening) => listen(port, process.env.HOST, onListening);

await server.run(Number(process.env.PORT));
