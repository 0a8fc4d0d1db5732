import {
  BRIDGE_NAME,
  onlyReads,
  PATCHES_PARAMETER,
  SOCKET_PATH,
  TOKEN_PARAMETER,
  type Bridge,
  type Method,
  type Notice,
  type Params,
  type Reply,
  type Results,
  type TransferredFile,
} from '#shared/protocol';
import { readFile } from './files';
import { guestLink } from './guest-link';
import { newInputId } from './ids';
import type { Link, LinkEvents } from './link';
import { subscribe } from './listeners';
import { SocketLink } from './socket-link';
import { windowLink } from './window-link';

const noticeListeners = new Set<(notice: Notice) => void>();
const connectionListeners = new Set<(connected: boolean) => void>();
const waitListeners = new Set<(changes: number) => void>();
let connected = true;
let changesAwaited = 0;

const events: LinkEvents = {
  notice: (notice) => [...noticeListeners].forEach((listener) => listener(notice)),
  connection(now) {
    if (now === connected) return;
    connected = now;
    [...connectionListeners].forEach((listener) => listener(now));
  },
};

const bridge = (window as { [BRIDGE_NAME]?: Bridge })[BRIDGE_NAME];
const token = new URLSearchParams(location.search).get(TOKEN_PARAMETER);

function openLink(): Link {
  if (bridge) return windowLink(bridge, events);
  const address = new URL(SOCKET_PATH, location.href.replace(/^http/, 'ws'));
  address.searchParams.set(PATCHES_PARAMETER, '1');
  if (token === null) return guestLink(address, events);
  address.searchParams.set(TOKEN_PARAMETER, token);
  return new SocketLink(address.href, events);
}

const link = openLink();

function valueOf<Value>(reply: Reply<Value>): Value {
  if (!reply.ok) throw new Error(reply.message);
  return reply.value;
}

function countAwaited(more: number): void {
  changesAwaited += more;
  // Later, since a call may be made while a screen is drawn.
  if (more !== 0) queueMicrotask(() => waitListeners.forEach((tell) => tell(changesAwaited)));
}

/** Rejects with an error whose message is meant for the user. */
async function call<M extends Method>(method: M, params: Params<M>): Promise<Results[M]> {
  // Svelte's state proxies cannot cross into the main process; their JSON can.
  const plain: unknown = JSON.parse(JSON.stringify(params));
  const change = onlyReads(method) ? 0 : 1;
  countAwaited(change);
  const reply = await link.send(method, plain).finally(() => countAwaited(-change));
  return valueOf(reply) as Results[M];
}

/** A browser never retries an import that failed, so it begins only once the host answers. */
async function fetchCode<Module>(load: () => Promise<Module>): Promise<Module> {
  if (!bridge) await link.send(token === null ? 'guest.get' : 'settings.get', {});
  return load();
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
  /** A browser without the owner token, which can only join a table. */
  isGuest: !bridge && token === null,
  call,
  fetchCode,
  onNotice: (listener: (notice: Notice) => void): (() => void) =>
    subscribe(noticeListeners, listener),
  /** Notices sent while disconnected are lost, so reload what is on show when it is back. */
  onConnection: (listener: (connected: boolean) => void): (() => void) =>
    subscribe(connectionListeners, listener),
  /** Hears how many changes have been asked for and not yet answered. */
  onAwaited: (listener: (changes: number) => void): (() => void) =>
    subscribe(waitListeners, listener),
  saveFile,
  saveFolder,
  readFile,
  newInputId,
};
