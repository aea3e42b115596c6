import WebSocket from 'ws';
import { TABLE_NAMESPACE } from '@/game/table/protocol';

const CONNECT = `40${TABLE_NAMESPACE},`;
const EVENT = `42${TABLE_NAMESPACE},`;
const STATE_ID = '"_stateID":';
const HEAD_LENGTH = 24;

/** The arguments of the event in a packet. */
export function argumentsOf(packet: Buffer) {
  return JSON.parse(packet.toString('utf8', EVENT.length)).slice(1);
}

/**
 * socket.io's protocol on a bare WebSocket. The load shares its cores with the server under test,
 * so it reads a packet's state number and leaves the rest unparsed.
 */
export class Line {
  /** Settles with the answer to `sync`. */
  readonly synced: Promise<void>;
  /** The last `sync` or `update`. */
  packet!: Buffer;
  stateId = -1;
  onState = () => {};
  private readonly socket: WebSocket;

  constructor(url: string, sync: unknown[], headers: Record<string, string> = {}) {
    const address = `${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`;
    this.socket = new WebSocket(address, { headers, perMessageDeflate: false, skipUTF8Validation: true });

    this.synced = new Promise((resolve, reject) => {
      this.socket.on('error', reject).on('close', () => reject(new Error('The server closed a connection.')));
      this.socket.on('message', (packet: Buffer) => {
        const head = packet.toString('latin1', 0, HEAD_LENGTH);

        if (head.startsWith(`${EVENT}["update"`)) this.take(packet);
        else if (head === '2') this.socket.send('3');
        else if (head.startsWith('0')) this.socket.send(CONNECT);
        else if (head.startsWith(CONNECT)) this.emit('sync', ...sync);
        else if (head.startsWith(`${EVENT}["sync"`)) resolve(this.take(packet));
      });
    });
  }

  get state() {
    const [, sent] = argumentsOf(this.packet);

    return sent.state ?? sent;
  }

  emit(...event: unknown[]) {
    this.socket.send(EVENT + JSON.stringify(event));
  }

  close() {
    this.socket.terminate();
  }

  private take(packet: Buffer) {
    const start = packet.indexOf(STATE_ID) + STATE_ID.length;

    this.packet = packet;
    this.stateId = parseInt(packet.toString('latin1', start, start + 10));
    this.onState();
  }
}
