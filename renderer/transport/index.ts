import {
  BRIDGE_NAME,
  SOCKET_PATH,
  TOKEN_PARAMETER,
  type Bridge,
  type Method,
  type Notice,
  type Params,
  type Reply,
  type Results,
  type TransferredFile,
} from '../../shared/protocol';
import { readFile } from './files';
import { newInputId } from './ids';
import type { Link, LinkEvents } from './link';
import { SocketLink } from './socket-link';
import { windowLink } from './window-link';

const noticeListeners = new Set<(notice: Notice) => void>();
const connectionListeners = new Set<(connected: boolean) => void>();
let connected = true;

const events: LinkEvents = {
  notice: (notice) => [...noticeListeners].forEach((listener) => listener(notice)),
  connection(now) {
    if (now === connected) return;
    connected = now;
    [...connectionListeners].forEach((listener) => listener(now));
  },
};

function socketAddress(): string {
  const address = new URL(SOCKET_PATH, location.href.replace(/^http/, 'ws'));
  const token = new URLSearchParams(location.search).get(TOKEN_PARAMETER);
  if (token) address.searchParams.set(TOKEN_PARAMETER, token);
  return address.href;
}

const bridge = (window as { [BRIDGE_NAME]?: Bridge })[BRIDGE_NAME];
const link: Link = bridge ? windowLink(bridge, events) : new SocketLink(socketAddress(), events);

function valueOf<Value>(reply: Reply<Value>): Value {
  if (!reply.ok) throw new Error(reply.message);
  return reply.value;
}

function subscribe<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Rejects with an error whose message is meant for the user. */
async function call<M extends Method>(method: M, params: Params<M>): Promise<Results[M]> {
  // Svelte's state proxies cannot cross into the main process; their JSON can.
  const plain: unknown = JSON.parse(JSON.stringify(params));
  return valueOf(await link.send(method, plain)) as Results[M];
}

/** Resolves to false if the user cancels the save dialog. */
async function saveFile({ name, base64 }: TransferredFile): Promise<boolean> {
  return valueOf(await link.saveFile({ name, base64 }));
}

/** Resolves to false if the user cancels. A browser cannot do it. */
async function saveFolder(files: TransferredFile[]): Promise<boolean> {
  if (!bridge) throw new Error('A browser cannot write a folder.');
  return valueOf(await bridge.saveFolder(files));
}

/** The renderer's one way to the host: IPC in a window, a WebSocket in a browser. */
export const host = {
  kind: link.kind,
  call,
  onNotice: (listener: (notice: Notice) => void): (() => void) =>
    subscribe(noticeListeners, listener),
  /** Notices sent while disconnected are lost, so reload what is on show when it is back. */
  onConnection: (listener: (connected: boolean) => void): (() => void) =>
    subscribe(connectionListeners, listener),
  saveFile,
  saveFolder,
  readFile,
  newInputId,
};

export { newInputId, readFile, saveFile };
