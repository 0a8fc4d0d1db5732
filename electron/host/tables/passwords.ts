import { randomBytes, scrypt, scryptSync, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';

const KEY_BYTES = 32;
const derive = promisify<string, string, number, Buffer>(scrypt);

/** Null for no password. */
export function hashPassword(password: string): string | null {
  if (password === '') return null;
  const salt = randomBytes(16).toString('hex');
  return `${salt}:${scryptSync(password, salt, KEY_BYTES).toString('hex')}`;
}

/** Runs on another thread, so that checking a password does not block the host. */
export async function verifyPassword(password: string, hash: string): Promise<boolean> {
  const [salt = '', key = ''] = hash.split(':');
  return timingSafeEqual(await derive(password, salt, KEY_BYTES), Buffer.from(key, 'hex'));
}

const FREE_GUESSES = 5;
const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 60_000;
const CLIENTS_KEPT = 1000;

/** After a few wrong passwords, each further guess has to wait twice as long as the last. */
export class PasswordThrottle {
  private readonly records = new Map<string, { count: number; nextAt: number }>();

  /**
   * The seconds that the client has yet to wait. At 0 the guess is counted at once, so that
   * throttle sent together gain nothing.
   */
  admit(client: string): number {
    const now = performance.now();
    const { count, nextAt } = this.records.get(client) ?? { count: 0, nextAt: 0 };
    if (now < nextAt) return Math.ceil((nextAt - now) / 1000);
    const excess = count + 1 - FREE_GUESSES;
    const wait = excess < 0 ? 0 : Math.min(FIRST_WAIT_MS * 2 ** excess, LONGEST_WAIT_MS);
    this.records.delete(client);
    this.records.set(client, { count: count + 1, nextAt: now + wait });
    for (const old of [...this.records.keys()].slice(0, -CLIENTS_KEPT)) this.records.delete(old);
    return 0;
  }

  clear(client: string): void {
    this.records.delete(client);
  }
}
