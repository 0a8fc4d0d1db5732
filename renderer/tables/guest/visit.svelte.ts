import {
  TABLE_PARAMETER,
  type JoinResult,
  type Params,
  type Table,
  type TableSeat,
  type Visit,
} from '../../../shared/protocol';
import { host } from '../../transport';
import { attempt, toast } from '../../ui';
import { describeSeatChange, guestIn, seatChanges } from '../seat-news';

/** Where this guest's device is. The host remembers it, so it outlasts the page and a restart. */
class GuestVisit {
  /** Undefined until the host has answered. */
  #visit = $state.raw<Visit | null>();
  /** The table that the page's address names, as a QR code's does. */
  invited = $state(Number(new URLSearchParams(location.search).get(TABLE_PARAMETER)) || null);
  #isStanding = false;

  get isKnown(): boolean {
    return this.#visit !== undefined;
  }

  /** An invitation to another table comes before the one that was joined earlier. */
  get current(): Visit | null {
    const visit = this.#visit ?? null;
    return this.invited === null || this.invited === visit?.number ? visit : null;
  }

  get table(): Table | null {
    return this.current?.table ?? null;
  }

  get seats(): TableSeat[] {
    return this.table?.seats.filter((seat) => guestIn(seat)?.id === this.current?.guest.id) ?? [];
  }

  async read(): Promise<void> {
    this.#receive(await host.call('guest.get', {}));
  }

  follow(): () => void {
    const stops = [
      host.onNotice((notice) => notice.type === 'visit' && this.#receive(notice.visit)),
      host.onConnection((connected) => connected && attempt('find the table', () => this.read())),
    ];
    return () => stops.forEach((stop) => stop());
  }

  async join(request: Params<'guest.join'>): Promise<JoinResult> {
    const result = await host.call('guest.join', request);
    if (result.joined) {
      this.#visit = result.visit;
      this.#invite(request.number);
    }
    return result;
  }

  async sit(seat: string): Promise<void> {
    await attempt('take that seat', () => host.call('guest.sit', { seat }));
  }

  stand(seat: string): Promise<void> {
    return this.#willingly('give up that seat', () => host.call('guest.stand', { seat }));
  }

  async leave(): Promise<void> {
    await this.#willingly('leave the table', () => host.call('guest.leave', {}));
    this.#invite(null);
  }

  async #willingly(what: string, work: () => Promise<unknown>): Promise<void> {
    this.#isStanding = true;
    await attempt(what, work);
    this.#isStanding = false;
  }

  #invite(number: number | null): void {
    this.invited = number;
    const search = number === null ? '' : `?${TABLE_PARAMETER}=${number}`;
    history.replaceState(null, '', `/${search}${location.hash}`);
  }

  #receive(next: Visit | null): void {
    const before = this.#visit;
    this.#visit = next;
    if (!before || this.#isStanding) return;
    if (!next) toast(`The host has ended your visit to table ${before.number}.`, 'warning');
    for (const change of seatChanges(before.table, next?.table ?? null)) {
      if (change.from?.id === before.guest.id) toast(describeSeatChange(change), 'warning');
    }
  }
}

export const visit = new GuestVisit();
