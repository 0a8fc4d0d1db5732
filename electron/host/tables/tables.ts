import type { Seat } from '../../../shared/kernel';
import type {
  Guest,
  MatchUpdate,
  Notice,
  Table,
  TableSummary,
  Visit,
} from '../../../shared/protocol';
import type { Claims, StoredGuest, TableStore } from '../../storage';
import type { LiveMatches } from '../live-matches';
import { updateFor } from '../match-report';
import type { ServiceContext } from '../service';
import { describeSeats, OWNER, seatsHeld, type Player } from './seats';

type Listener = (notice: Notice) => void;

/** Knows who sits where and who is connected, and tells each device what it may know. */
export class Tables {
  private readonly store: TableStore;
  /** The open connections of each guest's device. */
  private readonly lines = new Map<string, Set<Listener>>();
  /** For each table, its seats' names as last announced. */
  private readonly names = new Map<number, string>();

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
    const guests = this.store.guests(summary.number).map((guest) => this.introduce(guest));
    const seats = describeSeats(this.live.get(summary.matchId), this.claimsAt(summary), guests);
    return { ...summary, seats, guests };
  }

  visitOf(device: string): Visit | null {
    const guest = this.store.guest(device);
    const table = guest && this.store.byNumber(guest.table);
    if (!guest || !table) return null;
    const { number, isOpen } = table;
    return { number, guest: this.introduce(guest), table: isOpen ? this.describe(table) : null };
  }

  isPresent(device: string): boolean {
    return this.lines.has(device);
  }

  /** The device counts as present until the returned function is called. */
  connect(device: string, listener: Listener): () => void {
    const listeners = this.lines.get(device) ?? new Set();
    this.lines.set(device, listeners.add(listener));
    if (listeners.size === 1) this.announcePresence(device);
    return () => {
      listeners.delete(listener);
      if (listeners.size === 0 && this.lines.delete(device)) this.announcePresence(device);
    };
  }

  /** Stores a change to these tables, then tells all who sat or now sit at them. */
  change<Result>(numbers: number[], work: () => Result): Result {
    const devicesAt = (): string[] =>
      numbers.flatMap((number) => this.store.guests(number).map(({ device }) => device));
    const before = devicesAt();
    const result = this.context.storage.transaction(work);
    this.announceVisits(new Set([...before, ...devicesAt()]));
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

  /** After a restore. What was open when the backup was made is not shared again unasked. */
  startOver(): void {
    for (const { number } of this.store.listOpen()) this.store.close(number);
    this.announceVisits(this.lines.keys());
  }

  /** Drops every line without a word, as the host closes. */
  close(): void {
    this.lines.clear();
  }

  /** At a closed table every seat is the owner's again. Its claims wait for it to be resumed. */
  private claimsAt(table: TableSummary | undefined): Claims {
    return table?.isOpen ? this.store.claims(table.number) : new Map();
  }

  private introduce({ id, name, device }: StoredGuest): Guest {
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
      // No request waits for an answer, and a phone that comes or goes must not end the host.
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
    const listeners = this.lines.get(device);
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
