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
  if (bridge) {
    bridge.onNotice(events.notice);
    const send: Link['send'] = async (...request) => JSON.parse(await bridge.call(...request));
    return { kind: 'desktop', send, saveFile: bridge.saveFile };
  }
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
  // Deferred, because a call may be made during rendering, when state must not change.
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

/** A browser never retries a failed `import()`, so wait until the host is reachable. */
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
  /** Notices sent while disconnected are lost, so listeners should reload after reconnecting. */
  onConnection: (listener: (connected: boolean) => void): (() => void) =>
    subscribe(connectionListeners, listener),
  /** Reports the number of writing calls that await a reply. */
  onAwaited: (listener: (changes: number) => void): (() => void) =>
    subscribe(waitListeners, listener),
  saveFile,
  saveFolder,
  readFile,
  newInputId,
};
