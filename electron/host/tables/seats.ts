import type { Bot, Seat } from '#shared/kernel';
import type { Guest, Holder, TableSeat } from '#shared/protocol';
import type { Claims } from '#electron/storage';
import type { LiveMatch } from '../live-matches';
import type { Consent } from './consent';

/** A guest's id, or null for the owner, whose devices all count as one. */
export type Player = number | null;
export const OWNER = null;

export function botAt({ match }: LiveMatch, seat: Seat): Bot | null {
  return match.game.seating?.botFor?.(match.header.setup, seat) ?? null;
}

/** A guest holds what it took. The owner holds all that no guest holds and no bot plays. */
export function seatsHeld(live: LiveMatch, claims: Claims, player: Player): Seat[] {
  const { commonSeat, hostSeat } = live.match.game.seating ?? {};
  const holderOf = (seat: Seat): Player =>
    seat === hostSeat ? OWNER : (claims.get(seat) ?? OWNER);
  return live.seats.filter(
    (seat) => seat === commonSeat || (!botAt(live, seat) && holderOf(seat) === player),
  );
}

/** The seats that people choose from, with who sits in each. */
export function describeSeats(
  live: LiveMatch,
  claims: Claims,
  guests: Guest[],
  consent?: Consent,
): TableSeat[] {
  const { game, state } = live.match;
  const view = game.view(state, []);

  function holderOf(seat: Seat): Holder {
    if (botAt(live, seat)) return { kind: 'bot' };
    const guest = guests.find(({ id }) => id === claims.get(seat));
    if (guest) return { kind: 'guest', guest };
    return { kind: claims.has(seat) || consent?.isNeededFor(seat) ? 'owner' : 'open' };
  }

  return live.seats
    .filter((seat) => seat !== game.seating?.commonSeat && seat !== game.seating?.hostSeat)
    .map((seat) => {
      const { name, icon = null } = game.seating?.describe?.(view, seat) ?? { name: seat };
      const isInPlay = consent?.isNeededFor(seat) ?? false;
      const askedBy = (consent?.askersOf(seat) ?? []).flatMap(
        (asker) => guests.find(({ id }) => id === asker) ?? [],
      );
      return {
        seat,
        name,
        icon,
        holder: holderOf(seat),
        isInPlay,
        ...(askedBy.length > 0 && { askedBy }),
      };
    });
}

/** Why this guest may not take the seat unasked. One that is not in play can be taken from an absent guest. */
export function whyNotSit({ name, holder, isInPlay }: TableSeat, guest: number): string | null {
  switch (holder.kind) {
    case 'open':
      return null;
    case 'bot':
      return `A bot plays ${name}.`;
    case 'owner':
      return `The host plays ${name}.`;
    case 'guest':
      return (holder.guest.isPresent || isInPlay) && holder.guest.id !== guest
        ? `${holder.guest.name} plays ${name}.`
        : null;
  }
}
