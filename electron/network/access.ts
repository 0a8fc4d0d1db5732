import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { TOKEN_PARAMETER } from '../../shared/protocol';
import type { Storage } from '../storage';

export const GUEST_MESSAGE =
  'This Beadwheel belongs to someone else, or its address is incomplete. Open the whole address that “beadwheel serve” printed, with its token.';

/** Kept with the saves, so that open pages and bookmarks outlive a restart. */
export function ownerToken(storage: Storage): string {
  const stored = storage.preferences.get('owner-token');
  if (typeof stored === 'string') return stored;
  const token = randomBytes(24).toString('base64url');
  storage.preferences.set('owner-token', token);
  return token;
}

export function carriesToken(address: URL, token: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(address.searchParams.get(TOKEN_PARAMETER) ?? ''), digest(token));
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
