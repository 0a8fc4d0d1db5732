import {
  GUEST_LIMITS,
  ViewPatches,
  type Reply,
  type SocketMessage,
  type SocketRequest,
  type TransferredFile,
} from '#shared/protocol';
import { download } from './files';
import { newInputId } from './ids';
import type { Link, LinkEvents } from './link';

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3000;
const CLOSED_AS_TOO_BIG = 1009;
/** Keeps a guest's messages under the host's rate limit, with a margin for network bursts. */
const BURST = { messages: GUEST_LIMITS.messagesPerSecond - 10, ms: 1000 };
/** How long a guest waits for a reply before it treats the connection as dead. */
const FIRST_TIMEOUT_MS = 4000;
const LONGEST_PATIENCE_MS = 40_000;

interface Unanswered {
  text: string;
  isSent: boolean;
  settle(reply: Reply): void;
}

/** A browser's link. It reconnects by itself and sends again whatever went unanswered. */
export class SocketLink implements Link {
  readonly kind = 'browser';
  private readonly unanswered = new Map<string, Unanswered>();
  private retryMs = FIRST_RETRY_MS;
  private patienceMs = FIRST_TIMEOUT_MS;
  private isHostBusy = false;
  private sentAt: number[] = [];
  private timers: Partial<Record<'retry' | 'pace' | 'patience', ReturnType<typeof setTimeout>>> =
    {};
  private socket!: WebSocket;

  constructor(
    private readonly address: string,
    private readonly events: LinkEvents,
    private readonly isGuest = false,
  ) {
    this.reconnect();
  }

  send(method: string, params: unknown): Promise<Reply> {
    const request: SocketRequest = { id: newInputId(), method, params };
    return new Promise((settle) => {
      this.unanswered.set(request.id, { text: JSON.stringify(request), isSent: false, settle });
      this.flush();
    });
  }

  async saveFile(file: TransferredFile): Promise<Reply<boolean>> {
    download(file);
    return { ok: true, value: true };
  }

  private reconnect(): void {
    this.close();
    this.isHostBusy = false;
    const socket = (this.socket = new WebSocket(this.address));
    socket.onopen = () => {
      this.retryMs = FIRST_RETRY_MS;
      this.sentAt = [];
      for (const request of this.unanswered.values()) request.isSent = false;
      this.hearHost();
      this.flush();
      this.events.connection(true);
    };
    const views = new ViewPatches();
    socket.onmessage = ({ data }) =>
      this.receive(views.unpack(JSON.parse(data as string) as SocketMessage));
    socket.onclose = ({ code }) => {
      if (code === CLOSED_AS_TOO_BIG) this.giveUpLargest();
      this.retry();
    };
    this.awaitHost();
  }

  close(): void {
    Object.values(this.timers).forEach(clearTimeout);
    this.timers = {};
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private retry(): void {
    this.close();
    this.events.connection(false);
    this.timers.retry = setTimeout(() => this.reconnect(), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }

  private flush(): void {
    if (this.socket.readyState !== WebSocket.OPEN) return;
    clearTimeout(this.timers.pace);
    const now = performance.now();
    this.sentAt = this.sentAt.filter((time) => now - time < BURST.ms);
    for (const request of this.unanswered.values()) {
      if (request.isSent) continue;
      if (this.isGuest && this.sentAt.length >= BURST.messages) {
        this.timers.pace = setTimeout(() => this.flush(), (this.sentAt[0] ?? now) + BURST.ms - now);
        return;
      }
      this.socket.send(request.text);
      this.sentAt.push(now);
      request.isSent = true;
      this.awaitHost();
    }
  }

  private awaitHost(): void {
    if (!this.isGuest) return;
    this.timers.patience ??= setTimeout(
      () => {
        // A long answer on a slow network gets more time with each try.
        if (this.socket.readyState === WebSocket.OPEN) {
          this.patienceMs = Math.min(this.patienceMs * 2, LONGEST_PATIENCE_MS);
        }
        this.retry();
      },
      this.isHostBusy ? LONGEST_PATIENCE_MS : this.patienceMs,
    );
  }

  private hearHost(): void {
    clearTimeout(this.timers.patience);
    this.timers.patience = undefined;
    if (this.unanswered.size > 0) this.awaitHost();
  }

  private receive(message: SocketMessage): void {
    if ('notice' in message) {
      if (message.notice.type === 'busy') {
        this.isHostBusy = message.notice.isBusy;
        this.hearHost();
      }
      return this.events.notice(message.notice);
    }
    this.unanswered.get(message.id)?.settle(message.reply);
    this.unanswered.delete(message.id);
    if (this.unanswered.size === 0) this.patienceMs = FIRST_TIMEOUT_MS;
    this.hearHost();
  }

  /** Rejects the largest pending request: resending it would close the next connection too. */
  private giveUpLargest(): void {
    const [largest] = [...this.unanswered].sort(([, a], [, b]) => b.text.length - a.text.length);
    if (!largest) return;
    this.receive({ id: largest[0], reply: { ok: false, message: 'That is too large to send.' } });
  }
}
