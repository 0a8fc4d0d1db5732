import { TABLE_LIMITS, type CheckedParams, type JoinResult } from '#shared/protocol';
import type { TableStore } from '#electron/storage';
import { PasswordThrottle, verifyPassword } from './passwords';
import type { Tables } from './tables';

/** A guest's connection. */
export interface Caller {
  device: string;
  /** Its network address. Unlike the device key, a client cannot change it for each guess. */
  address: string;
}

function joinRefused(field: 'number' | 'password', reason: string): JoinResult {
  return { joined: false, field, reason };
}

/** Lets guests in by a table's number and password. */
export class Admission {
  private readonly throttle = new PasswordThrottle();

  constructor(
    private readonly store: TableStore,
    private readonly tables: Tables,
  ) {}

  async join(caller: Caller, request: CheckedParams<'guest.join'>): Promise<JoinResult> {
    const { number, password } = request;
    const hash = this.store.byNumber(number)?.isOpen ? this.store.passwordHash(number) : null;
    if (hash !== null && this.store.guest(caller.device)?.table !== number) {
      const fault = await this.checkPassword(`${caller.address} ${number}`, password, hash);
      if (fault) return joinRefused('password', fault);
    }
    return this.admit(caller.device, request);
  }

  private async checkPassword(client: string, guess: string, hash: string): Promise<string | null> {
    if (guess === '') return 'This table has a password. Ask the host for it.';
    const seconds = this.throttle.admit(client);
    if (seconds > 0) return `Too many wrong passwords. Try again in ${seconds} s.`;
    if (!(await verifyPassword(guess, hash))) return 'That is not the password of this table.';
    this.throttle.clear(client);
    return null;
  }

  private admit(device: string, { number, name }: CheckedParams<'guest.join'>): JoinResult {
    const { store, tables } = this;
    if (!store.byNumber(number)?.isOpen) {
      return joinRefused('number', `No table ${number} is open. Check the host’s screen.`);
    }
    const others = store.guests(number).filter((guest) => guest.device !== device);
    const isFull = others.length >= TABLE_LIMITS.guests;
    const seated = [...store.claims(number).values()];
    const gone = others.find(({ id, device }) => !tables.isPresent(device) && !seated.includes(id));
    if (isFull && !gone) {
      const reason = `Table ${number} is full: it takes ${TABLE_LIMITS.guests} devices. Share a screen, or ask the host to make room.`;
      return joinRefused('number', reason);
    }

    const former = store.guest(device);
    const isMoving = former !== undefined && former.table !== number;
    tables.change(
      isMoving ? [former.table, number] : [number],
      () => {
        if (isMoving) store.removeGuest(former.id);
        if (isFull && gone) store.removeGuest(gone.id);
        store.addGuest({ device, table: number, name });
      },
      device,
    );
    return { joined: true, visit: tables.visitOf(device)! };
  }
}
