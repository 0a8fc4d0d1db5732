import type { Notice, Reply } from './contract';

/** What the preload script hands to a window, as `window.beadwheel`. */
export interface Bridge {
  /** Resolves to a `Reply` as JSON, which crosses to the page faster than objects do. */
  call(method: string, params: unknown): Promise<string>;
  onNotice(listener: (notice: Notice) => void): void;
  /** Asks where to put the file. The value is false if the user cancels. */
  saveFile(file: unknown): Promise<Reply<boolean>>;
  /** Likewise, for files whose names are paths inside a folder. */
  saveFolder(files: unknown): Promise<Reply<boolean>>;
}

export const BRIDGE_NAME = 'beadwheel';
export const CHANNELS = {
  call: 'call',
  notice: 'notice',
  saveFile: 'save-file',
  saveFolder: 'save-folder',
} as const;

export const SOCKET_PATH = '/socket';
/** The query parameter that holds the owner token, in a page's address and in its socket's. */
export const TOKEN_PARAMETER = 'token';
/** The query parameter of a guest's socket that holds its device's secret key. */
export const DEVICE_PARAMETER = 'device';
/** With this query parameter, a socket's updates hold a `viewPatch` in place of a known view. */
export const PATCHES_PARAMETER = 'patches';

/** `id` is unique across connections, so a request that is sent again is answered, not redone. */
export interface SocketRequest {
  id: string;
  method: string;
  params: unknown;
}

export type SocketMessage = { id: string; reply: Reply } | { notice: Notice };

/** The largest file that the contract carries. */
export const MAX_FILE_BYTES = 64 * 2 ** 20;

export const GUEST_MESSAGE = 'A guest can only join a table and play at it.';
export const GUEST_LIMITS = { bytes: 256_000, messagesPerSecond: 50, connections: 64 };

/** Whether a method can be repeated without changing anything. */
export function onlyReads(method: string): boolean {
  return /\.(get|list|open|export)$/.test(method);
}
