import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket, type ClientOptions } from 'ws';
import { PATCHES_PARAMETER, SOCKET_PATH, ViewPatches } from '#shared/protocol';
import type { Method, Notice, Params, Reply, Results } from '#shared/protocol';

/** Speaks the contract over a real WebSocket. */
export class SocketClient {
  readonly notices: Notice[] = [];
  /** Every byte that the host has sent since the handshake, frames and all. */
  readonly received: Buffer[] = [];
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  private readonly waiting = new Map<string, (reply: Reply) => void>();

  private constructor(readonly socket: WebSocket) {
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    socket.on('error', () => undefined);
    socket.on('upgrade', (response) =>
      socket.once('open', () => response.socket.on('data', (bytes) => this.received.push(bytes))),
    );
    const views = new ViewPatches();
    socket.on('message', (data) => {
      const sent = JSON.parse(String(data));
      const message = socket.url.includes(PATCHES_PARAMETER) ? views.unpack(sent) : sent;
      if (message.notice) this.notices.push(message.notice);
      else this.waiting.get(message.id)?.(message.reply);
    });
  }

  /** `url` is a page's address, with or without its token. */
  static async connect(url: string, options?: ClientOptions): Promise<SocketClient> {
    const address = Object.assign(new URL(url), { protocol: 'ws:', pathname: SOCKET_PATH });
    const client = new SocketClient(new WebSocket(address, options));
    await once(client.socket, 'open');
    return client;
  }

  request(method: string, params: unknown, id: string = randomUUID()): Promise<Reply> {
    this.socket.send(JSON.stringify({ id, method, params }));
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  async call<M extends Method>(method: M, params: Params<M>): Promise<Results[M]> {
    const reply = await this.request(method, params);
    if (!reply.ok) throw new Error(reply.message);
    return reply.value as Results[M];
  }
}
