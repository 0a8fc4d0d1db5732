import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { DEVICE_PARAMETER, TOKEN_PARAMETER } from '#shared/protocol';
import type { Storage } from '#electron/storage';

export const NO_ENTRY_MESSAGE =
  'No table is open here, or this address is incomplete. To join a game, ask the host to press Share table, then reload. If this Beadwheel is yours, open the whole address that “beadwheel serve” printed, with its token.';

const DEVICE_KEY = /^[\w-]{16,200}$/;

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

/** Kept with the saves, so that open pages and bookmarks outlive a restart. */
export function ownerToken(storage: Storage): string {
  const stored = storage.preferences.get('owner-token');
  if (typeof stored === 'string') return stored;
  const token = randomBytes(24).toString('base64url');
  storage.preferences.set('owner-token', token);
  return token;
}

export function carriesToken(address: URL, token: string): boolean {
  return timingSafeEqual(digest(address.searchParams.get(TOKEN_PARAMETER) ?? ''), digest(token));
}

/** Only the hash of a device's key is stored. A device without one is new at each connection. */
export function deviceOf(address: URL): string {
  const key = address.searchParams.get(DEVICE_PARAMETER) ?? '';
  return (DEVICE_KEY.test(key) ? digest(key) : randomBytes(32)).toString('hex');
}

/**
 * Why a request may come from another site's page, or null. Such a page can point a name of its
 * own at this machine, but cannot make its Host an IP address or forge its Origin.
 */
export function checkSite(headers: IncomingHttpHeaders, names: readonly string[]): string | null {
  const host = URL.parse(`http://${headers.host ?? ''}`);
  const name = host?.hostname.replace(/^\[|\]$/g, '') ?? '';
  if (!host || !(isIP(name) || names.includes(name))) {
    return 'Beadwheel does not answer to this name. Use the address it printed, or start it with --allow-host NAME.';
  }
  if (headers.origin !== undefined && URL.parse(headers.origin)?.host !== host.host) {
    return 'Pages of other sites may not use Beadwheel.';
  }
  return null;
}
