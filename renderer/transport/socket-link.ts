import type { Reply, SocketMessage, SocketRequest, TransferredFile } from '../../shared/protocol';
import { download } from './files';
import { newInputId } from './ids';
import type { Link, LinkEvents } from './link';

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3000;
const CLOSED_AS_TOO_BIG = 1009;

/** A browser's link. It reconnects by itself and sends again whatever went unanswered. */
export class SocketLink implements Link {
  readonly kind = 'browser';
  private readonly unanswered = new Map<string, { text: string; settle(reply: Reply): void }>();
  private retryMs = FIRST_RETRY_MS;
  private socket: WebSocket;

  constructor(
    private readonly address: string,
    private readonly events: LinkEvents,
  ) {
    this.socket = this.connect();
  }

  send(method: string, params: unknown): Promise<Reply> {
    const request: SocketRequest = { id: newInputId(), method, params };
    const text = JSON.stringify(request);
    return new Promise((settle) => {
      this.unanswered.set(request.id, { text, settle });
      if (this.socket.readyState === WebSocket.OPEN) this.socket.send(text);
    });
  }

  async saveFile(file: TransferredFile): Promise<Reply<boolean>> {
    download(file);
    return { ok: true, value: true };
  }

  private connect(): WebSocket {
    const socket = new WebSocket(this.address);
    socket.onopen = () => {
      this.retryMs = FIRST_RETRY_MS;
      for (const { text } of this.unanswered.values()) socket.send(text);
      this.events.connection(true);
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data as string) as SocketMessage);
    socket.onclose = ({ code }) => {
      if (code === CLOSED_AS_TOO_BIG) this.giveUpLargest();
      this.events.connection(false);
      setTimeout(() => (this.socket = this.connect()), this.retryMs);
      this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
    };
    return socket;
  }

  private receive(message: SocketMessage): void {
    if ('notice' in message) return this.events.notice(message.notice);
    this.unanswered.get(message.id)?.settle(message.reply);
    this.unanswered.delete(message.id);
  }

  /** Sending it again would only close the next connection too. */
  private giveUpLargest(): void {
    const [largest] = [...this.unanswered].sort(([, a], [, b]) => b.text.length - a.text.length);
    if (!largest) return;
    this.receive({ id: largest[0], reply: { ok: false, message: 'That is too large to send.' } });
  }
}
