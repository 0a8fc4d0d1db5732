import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { Random } from '#shared/kernel';

/** Stands between clients and a host on loopback, and cuts connections as bad Wi-Fi would. */
export class FaultyRelay {
  readonly cuts = { requestLost: 0, answerLost: 0 };
  private readonly random = new Random(1);
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((client) => this.relay(client));

  /** A connection lasts for up to `mostBytes` from its client. */
  constructor(
    private readonly hostPort: number,
    private readonly mostBytes: number,
  ) {}

  /** Resolves to its port. */
  async start(): Promise<number> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return (this.server.address() as AddressInfo).port;
  }

  close(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private relay(client: Socket): void {
    const host = connect(this.hostPort, '127.0.0.1');
    let left = this.random.below(this.mostBytes);
    const fault = this.random.pick(['requestLost', 'answerLost'] as const);
    for (const socket of [client, host]) {
      this.sockets.add(socket.setNoDelay());
      socket.on('error', () => undefined);
      socket.on('close', () => {
        this.sockets.delete(socket);
        client.destroy();
        host.end();
      });
    }
    host.on('data', (bytes) => client.write(bytes));
    client.on('data', (bytes) => {
      left -= bytes.length;
      if (left >= 0 || fault === 'answerLost') host.write(bytes);
      if (left >= 0) return;
      this.cuts[fault] += 1;
      client.destroy();
    });
  }
}
