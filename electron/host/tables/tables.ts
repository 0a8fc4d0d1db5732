import { refuse, type Refusal, type Seat } from '#shared/kernel';
import { describeSeatChange, describeUndo } from '#shared/protocol';
import type {
  CheckedParams,
  Guest,
  MatchUpdate,
  Notice,
  Table,
  TableSummary,
  Visit,
} from '#shared/protocol';
import type { Claims, StoredGuest, TableStore } from '#electron/storage';
import type { LiveMatch, LiveMatches } from '../live-matches';
import { undoneIn, updateFor } from '../match-report';
import type { ServiceContext } from '../service';
import { Consent } from './consent';
import { describeSeats, OWNER, seatsHeld, type Player } from './seats';

type Answer = CheckedParams<'guest.answer'>;
type Listener = (notice: Notice) => void;

/** Knows who sits where and who is connected, and tells each device what it may know. */
export class Tables {
  private readonly store: TableStore;
  /** The open connections of each guest's device. */
  private readonly connections = new Map<string, Set<Listener>>();
  /** The devices that have not been notified of their news. */
  private readonly withNews = new Set<string>();
  private readonly consents = new WeakMap<LiveMatch, Consent>();
  /** For each table, its seats' names as last announced. */
  private readonly names = new Map<number, string>();
  private isBusy = false;

  constructor(
    private readonly context: ServiceContext,
    private readonly live: LiveMatches,
  ) {
    this.store = context.storage.tables;
  }

  seatsOf(matchId: string, player: Player): Seat[] {
    return seatsHeld(this.live.get(matchId), this.claimsAt(this.store.byMatch(matchId)), player);
  }

  describe(summary: TableSummary): Table {
    const guests = this.store.guests(summary.number).map((guest) => this.toGuest(guest));
    const { matchId } = summary;
    const live = this.live.get(matchId);
    const seats = describeSeats(live, this.claimsAt(summary), guests, this.consentAt(matchId));
    return { ...summary, seats, guests, leading: live.match.game.seating?.leading?.words };
  }

  /** Refuses a guest's input that needs the host's leave, if the host has withdrawn it. */
  checkLeave(matchId: string, player: Player, input: unknown): Refusal | null {
    const { leading } = this.live.get(matchId).match.game.seating ?? {};
    if (player === OWNER || !leading?.covers(input)) return null;
    if (this.store.byMatch(matchId)?.guestsLead) return null;
    return refuse(`At this table only the host may ${leading.words}.`);
  }

  consentAt(matchId: string): Consent {
    const live = this.live.get(matchId);
    const consent =
      this.consents.get(live) ?? new Consent(this.context.storage.matches.seatsPlayed(matchId));
    this.consents.set(live, consent);
    return consent;
  }

  /** These seats have been played or uncovered, so guests can no longer take them unasked. */
  use(matchId: string, seats: Seat[]): void {
    const table = this.store.byMatch(matchId);
    if (!table) return;
    const consent = this.consentAt(matchId);
    const changed = seats.filter((seat) => consent.use(seat));
    if (changed.length > 0 && table.isOpen) this.announceVisits(this.devicesAt([table.number]));
  }

  /** Gives a seat to a guest who has asked for it, or says no. `by` is the answering device. */
  answer(table: TableSummary, { seat, guest, agrees }: Answer, by?: string): void {
    const consent = this.consentAt(table.matchId);
    const asker = this.store.guests(table.number).find(({ id }) => id === guest);
    if (!consent.settle(seat, guest) || !asker) return;
    if (agrees) consent.taken(seat);
    const work = (): void => {
      if (agrees) this.store.claim(table.number, seat, guest);
      else
        this.addNews(asker.device, `Your request to play ${this.nameOf(table, seat)} was refused.`);
    };
    this.change([table.number], work, by);
  }

  visitOf(device: string): Visit | null {
    const guest = this.store.guest(device);
    const table = guest && this.store.byNumber(guest.table);
    if (!guest || !table) return null;
    const { number, isOpen } = table;
    return { number, guest: this.toGuest(guest), table: isOpen ? this.describe(table) : null };
  }

  isPresent(device: string): boolean {
    return this.connections.has(device);
  }

  /** The device counts as present until the returned function is called. */
  connect(device: string, listener: Listener): () => void {
    const listeners = this.connections.get(device) ?? new Set();
    this.connections.set(device, listeners.add(listener));
    if (listeners.size === 1) this.announcePresence(device);
    return () => {
      listeners.delete(listener);
      if (listeners.size === 0 && this.connections.delete(device)) this.announcePresence(device);
    };
  }

  /** Stores a change to these tables, then tells all who sat or now sit at them. `by` is a guest's device. */
  change<Result>(numbers: number[], work: () => Result, by?: string): Result {
    const before = numbers.flatMap((number) => this.store.guests(number));
    const claims = numbers.flatMap((number) => [...this.store.claims(number)]);
    const result = this.context.storage.transaction(() => {
      const value = work();
      for (const guest of before.filter(({ device }) => device !== by)) {
        this.addNewsOfLosses(
          guest,
          claims.flatMap(([seat, id]) => (id === guest.id ? seat : [])),
        );
      }
      return value;
    });
    const devices = new Set([...before.map(({ device }) => device), ...this.devicesAt(numbers)]);
    this.announceNews();
    this.announceVisits(devices);
    for (const table of numbers.flatMap((number) => this.store.byNumber(number) ?? [])) {
      this.announceMatch(table.matchId);
    }
    return result;
  }

  /** An open table goes on to the next match with its guests in their seats. */
  moveOn(from: string, to: string): void {
    const table = this.store.byMatch(from);
    if (!table?.isOpen || this.store.byMatch(to)) return;
    this.change([table.number], () => this.store.move(table.number, to));
  }

  /** Gives each device the position as its seats see it. */
  announceMatch(matchId: string, player?: Player): void {
    const live = this.live.get(matchId);
    const table = this.store.byMatch(matchId);
    const claims = this.claimsAt(table);
    const guests = table?.isOpen ? this.store.guests(table.number) : [];
    const by = player === OWNER ? 'The host' : guests.find(({ id }) => id === player)?.name;
    const undone = by === undefined ? undefined : undoneIn(live.match);
    if (by !== undefined && undone?.revealed)
      this.addNewsForAll(guests, describeUndo(by, { undone }));
    const updates = new Map<string, MatchUpdate>();
    const noticeFor = (receiver: Player): Notice => {
      const seats = seatsHeld(live, claims, receiver);
      const update = updates.get(seats.join()) ?? updateFor(matchId, live.match, seats);
      updates.set(seats.join(), update);
      return { type: 'match', update, ...(table?.isOpen && by && receiver !== player && { by }) };
    };
    this.context.notify(noticeFor(OWNER));
    for (const { id, device } of guests) this.tell(device, () => noticeFor(id));
    if (table?.isOpen && this.wereSeatsRenamed(table)) {
      this.announceVisits(guests.map(({ device }) => device));
    }
  }

  /** Notifies guests before and after work that blocks the host. */
  whileBusy<Result>(work: () => Result): Result {
    if (this.isBusy) return work();
    const devices = this.devicesAt(this.store.listOpen().map(({ number }) => number));
    const tellAll = (isBusy: boolean): void => {
      this.isBusy = isBusy;
      for (const device of devices) this.tell(device, () => ({ type: 'busy', isBusy }));
    };
    tellAll(true);
    try {
      return work();
    } finally {
      tellAll(false);
    }
  }

  /** After a restore. What was open when the backup was made is not shared again unasked. */
  reset(): void {
    for (const { number } of this.store.listOpen()) this.store.close(number);
    this.announceVisits(this.connections.keys());
  }

  /** Drops every connection without notifying anyone, as the host closes. */
  close(): void {
    this.connections.clear();
  }

  /** At a closed table every seat is the owner's again. Its claims wait for it to be resumed. */
  private claimsAt(table: TableSummary | undefined): Claims {
    return table?.isOpen ? this.store.claims(table.number) : new Map();
  }

  private devicesAt(numbers: number[]): string[] {
    return numbers.flatMap((number) => this.store.guests(number).map(({ device }) => device));
  }

  private nameOf(table: TableSummary, seat: Seat): string {
    return this.describe(table).seats.find((one) => one.seat === seat)?.name ?? seat;
  }

  private addNews(device: string, text: string): void {
    this.context.storage.news.add(device, text);
    this.withNews.add(device);
  }

  private announceNews(): void {
    for (const device of this.withNews) this.tell(device, () => ({ type: 'news' }));
    this.withNews.clear();
  }

  private addNewsForAll(guests: StoredGuest[], text: string): void {
    try {
      this.context.storage.transaction(() =>
        guests.forEach(({ device }) => this.addNews(device, text)),
      );
      this.announceNews();
    } catch (error) {
      // The step is stored already, and must not look refused.
      console.error(error);
    }
  }

  /** Stores news for a guest who was removed from the table or lost seats. */
  private addNewsOfLosses({ id, device, name, table: number }: StoredGuest, held: Seat[]): void {
    const table = this.store.guest(device) && this.store.byNumber(number);
    if (!table) return this.addNews(device, `The host has ended your visit to table ${number}.`);
    const claims = this.store.claims(number);
    for (const seat of held.filter((one) => claims.get(one) !== id)) {
      const successor = this.store.guests(number).find((guest) => guest.id === claims.get(seat));
      this.addNews(device, describeSeatChange(this.nameOf(table, seat), name, successor?.name));
    }
  }

  private toGuest({ id, name, device }: StoredGuest): Guest {
    return { id, name, isPresent: this.isPresent(device) };
  }

  /** Play can name a seat, as when a player picks a character. */
  private wereSeatsRenamed({ number, matchId }: TableSummary): boolean {
    const before = this.names.get(number);
    this.names.set(number, JSON.stringify(describeSeats(this.live.get(matchId), new Map(), [])));
    return this.names.get(number) !== before;
  }

  private announcePresence(device: string): void {
    try {
      const guest = this.store.guest(device);
      if (guest) this.announceVisits(this.store.guests(guest.table).map((one) => one.device));
    } catch (error) {
      // There is no request to fail, and a connection change must not end the host.
      console.error(error);
    }
  }

  private announceVisits(devices: Iterable<string>): void {
    this.context.notify({ type: 'changed', what: 'tables' });
    for (const device of devices) {
      this.tell(device, () => ({ type: 'visit', visit: this.visitOf(device) }));
    }
  }

  private tell(device: string, compose: () => Notice): void {
    const listeners = this.connections.get(device);
    if (!listeners) return;
    try {
      const notice = compose();
      for (const listener of listeners) listener(notice);
    } catch (error) {
      // The change is stored already, so one broken client must not make it look refused.
      console.error(error);
    }
  }
}
