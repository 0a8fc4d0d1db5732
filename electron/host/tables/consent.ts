import type { Seat } from '#shared/kernel';

/**
 * Which seats of a match change hands only with consent, and who has asked for them. It is not
 * stored: after a restart every seat that has played is guarded again.
 */
export class Consent {
  private readonly played: Set<Seat>;
  private readonly offered = new Set<Seat>();
  /** For each seat, the guests who await an answer, in the order of their asking. */
  private readonly askers = new Map<Seat, number[]>();

  constructor(played: Seat[]) {
    this.played = new Set(played);
  }

  isNeededFor(seat: Seat): boolean {
    return this.played.has(seat) && !this.offered.has(seat);
  }

  /** Records that the seat was played or uncovered. Returns whether consent is newly needed. */
  use(seat: Seat): boolean {
    const wasGuarded = this.isNeededFor(seat);
    this.played.add(seat);
    this.offered.delete(seat);
    return !wasGuarded;
  }

  /** Anyone may take it, until it is taken or used. */
  offer(seat: Seat): void {
    this.offered.add(seat);
    this.askers.delete(seat);
  }

  taken(seat: Seat): void {
    this.offered.delete(seat);
    this.askers.delete(seat);
  }

  askersOf(seat: Seat): number[] {
    return this.askers.get(seat) ?? [];
  }

  ask(seat: Seat, guest: number): void {
    this.askers.set(seat, [...new Set([...this.askersOf(seat), guest])]);
  }

  /** Returns whether the guest was still asking. */
  settle(seat: Seat, guest: number): boolean {
    const askers = this.askersOf(seat);
    this.askers.set(
      seat,
      askers.filter((other) => other !== guest),
    );
    return askers.includes(guest);
  }
}
