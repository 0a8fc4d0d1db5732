import type { Guest, Table, TableSeat } from '#shared/protocol';

export function guestIn(seat: TableSeat | undefined): Guest | undefined {
  return seat?.holder.kind === 'guest' ? seat.holder.guest : undefined;
}

interface SeatChange {
  /** The seat's name. */
  name: string;
  from?: Guest;
  to?: Guest;
}

/** The seats that have changed hands. Without a guest a seat is the owner's. */
export function seatChanges(before: Table | null, after: Table | null): SeatChange[] {
  if (!before?.isOpen || !after?.isOpen || before.number !== after.number) return [];
  return after.seats.flatMap((now) => {
    const from = guestIn(before.seats.find(({ seat }) => seat === now.seat));
    const to = guestIn(now);
    return from?.id === to?.id ? [] : { name: now.name, from, to };
  });
}
