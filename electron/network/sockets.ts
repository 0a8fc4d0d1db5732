import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type RawData, type WebSocket } from 'ws';
import { z } from 'zod';
import {
  MAX_FILE_BYTES,
  onlyReads,
  type Reply,
  type SocketMessage,
  type SocketRequest,
} from '../../shared/protocol';
import type { Host } from '../host/host';
import { GUEST_MESSAGE } from './access';

export const GUEST_LIMITS = { bytes: 256_000, messagesPerSecond: 50, connections: 64 };
/** Room for the largest file, as base64. */
const OWNER_BYTES = MAX_FILE_BYTES * 1.5;
const REPLIES_KEPT = 256;
const HEARTBEAT_MS = 30_000;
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

function send(socket: WebSocket, message: SocketMessage): void {
  socket.send(JSON.stringify(message));
}

/** Carries the contract over WebSockets: all of it to the owner, none of it to guests. */
export class Sockets {
  private readonly owners = new WebSocketServer({ noServer: true, maxPayload: OWNER_BYTES });
  private readonly guests = new WebSocketServer({ noServer: true, maxPayload: GUEST_LIMITS.bytes });
  /** By request id, for a client that reconnects and asks again. */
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
      this.answer(socket, (message) => this.callOnce(message)),
    );
  }

  acceptGuest(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.guests.handleUpgrade(request, stream, head, (socket) => {
      limitRate(socket);
      this.answer(socket, () => ({ ok: false, message: GUEST_MESSAGE }));
    });
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.stopListening();
    for (const socket of this.all()) socket.terminate();
  }

  private answer(socket: WebSocket, reply: (request: SocketRequest) => Reply): void {
    // The library closes a socket that breaks the protocol; unheard, its error would end the host.
    socket.on('error', () => undefined);
    socket.on('pong', () => this.silent.delete(socket));
    socket.on('message', (data) => {
      if (socket.readyState !== socket.OPEN) return;
      const request = parseRequest(data);
      if (request) send(socket, { id: request.id, reply: reply(request) });
      else socket.close(POLICY_VIOLATION, 'That is not a Beadwheel request.');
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
