import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type RawData, type WebSocket } from 'ws';
import { z } from 'zod';
import {
  GUEST_LIMITS,
  MAX_FILE_BYTES,
  onlyReads,
  PATCHES_PARAMETER,
  ViewPatches,
  type Reply,
  type SocketMessage,
  type SocketRequest,
} from '#shared/protocol';
import type { Host } from '#electron/host/host';
import type { Caller } from '#electron/host/tables/admission';

/** Room for the largest file, as base64. */
const OWNER_BYTES = MAX_FILE_BYTES * 1.5;
/** A guest with more than this unread has stopped listening. It catches up when it is back. */
const GUEST_BACKLOG_BYTES = 32 * 2 ** 20;
const REPLIES_KEPT = 256;
const HEARTBEAT_MS = 15_000;
const POLICY_VIOLATION = 1008;

const requestSchema = z.object({
  id: z.string().max(200),
  method: z.string(),
  params: z.unknown(),
});

function parseRequest(data: RawData): SocketRequest | null {
  try {
    return requestSchema.parse(JSON.parse(String(data)));
  } catch {
    return null;
  }
}

/** For the sockets that have asked for views as patches. */
const patches = new WeakMap<WebSocket, ViewPatches>();

function send(socket: WebSocket, message: SocketMessage): void {
  socket.send(JSON.stringify(patches.get(socket)?.pack(message) ?? message));
}

function sendToGuest(socket: WebSocket, message: SocketMessage): void {
  if (socket.bufferedAmount > GUEST_BACKLOG_BYTES) socket.terminate();
  else send(socket, message);
}

/** Carries the contract over WebSockets: all of it to the owner, and to a guest its own table. */
export class Sockets {
  private readonly owners = new WebSocketServer({ noServer: true, maxPayload: OWNER_BYTES });
  private readonly guests = new WebSocketServer({ noServer: true, maxPayload: GUEST_LIMITS.bytes });
  /** Replies by request id, for an owner who reconnects and resends. Guests' requests are idempotent. */
  private readonly replies = new Map<string, Reply>();
  private readonly silent = new WeakSet<WebSocket>();
  private readonly heartbeat = setInterval(() => this.dropSilent(), HEARTBEAT_MS);
  private readonly stopListening: () => void;

  constructor(private readonly host: Host) {
    this.stopListening = host.onNotice((notice) => {
      for (const socket of this.owners.clients) send(socket, { notice });
    });
  }

  get hasRoomForGuest(): boolean {
    return this.guests.clients.size < GUEST_LIMITS.connections;
  }

  acceptOwner(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.owners.handleUpgrade(request, stream, head, (socket) =>
      this.hear(socket, request, (asked) =>
        send(socket, { id: asked.id, reply: this.callOnce(asked) }),
      ),
    );
  }

  acceptGuest(request: IncomingMessage, stream: Duplex, head: Buffer, caller: Caller): void {
    this.guests.handleUpgrade(request, stream, head, (socket) => {
      const line = this.host.connectGuest(caller, (notice) => sendToGuest(socket, { notice }));
      socket.on('close', () => line.close());
      limitRate(socket);
      this.hear(socket, request, ({ id, method, params }) => {
        void line.call(method, params).then((reply) => sendToGuest(socket, { id, reply }));
      });
    });
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.stopListening();
    for (const socket of this.all()) socket.terminate();
  }

  private hear(
    socket: WebSocket,
    { url = '' }: IncomingMessage,
    answer: (request: SocketRequest) => void,
  ): void {
    if (new URLSearchParams(url.split('?')[1]).has(PATCHES_PARAMETER))
      patches.set(socket, new ViewPatches());
    // The library closes a socket that breaks the protocol; an unhandled error would end the host.
    socket.on('error', () => undefined);
    socket.on('pong', () => this.silent.delete(socket));
    socket.on('message', (data) => {
      if (socket.readyState !== socket.OPEN) return;
      const read = (): void => {
        const request = parseRequest(data);
        if (request) answer(request);
        else socket.close(POLICY_VIOLATION, 'That is not a Beadwheel request.');
      };
      // Only the owner may send a message this large, and parsing it blocks the host.
      if ((data as Buffer).length > GUEST_LIMITS.bytes) this.host.whileBusy(read);
      else read();
    });
  }

  private callOnce({ id, method, params }: SocketRequest): Reply {
    const reply = this.replies.get(id) ?? this.host.call(method, params);
    if (reply.ok && !onlyReads(method)) this.replies.set(id, reply);
    for (const old of [...this.replies.keys()].slice(0, -REPLIES_KEPT)) this.replies.delete(old);
    return reply;
  }

  private dropSilent(): void {
    for (const socket of this.all()) {
      if (this.silent.has(socket)) socket.terminate();
      else socket.ping();
      this.silent.add(socket);
    }
  }

  private all(): WebSocket[] {
    return [...this.owners.clients, ...this.guests.clients];
  }
}

function limitRate(socket: WebSocket): void {
  let arrivals: number[] = [];
  socket.on('message', () => {
    if (socket.readyState !== socket.OPEN) return;
    const now = performance.now();
    arrivals = [...arrivals.filter((time) => now - time < 1000), now];
    if (arrivals.length > GUEST_LIMITS.messagesPerSecond) {
      socket.close(POLICY_VIOLATION, 'Too many messages.');
    }
  });
}
