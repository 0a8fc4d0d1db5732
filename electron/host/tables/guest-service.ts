import { picturesUsedBy } from '../../../shared/formats';
import type { CheckedParams, GuestMethod, Results } from '../../../shared/protocol';
import type { StoredGuest } from '../../storage';
import type { LiveMatches } from '../live-matches';
import type { Referee } from '../referee';
import type { Service, ServiceContext } from '../service';
import { UserError } from '../user-error';
import { Admission, type Caller } from './admission';
import { whyNotSit } from './seats';
import type { Tables } from './tables';

export type GuestService = {
  [M in GuestMethod]: (
    params: CheckedParams<M>,
    caller: Caller,
  ) => Results[M] | Promise<Results[M]>;
};

interface Parts {
  live: LiveMatches;
  tables: Tables;
  referee: Referee;
  /** The owner's handlers, for answers that are cut down here. */
  owner: Service<'matches' | 'pictures'>;
}

/** All that a guest can ask. Each answer is about the one table that its device has joined. */
export function guestService(
  { storage }: ServiceContext,
  { live, tables, referee, owner }: Parts,
): GuestService {
  const store = storage.tables;
  const admission = new Admission(store, tables);

  function placeOf({ device }: Caller): StoredGuest & { matchId: string } {
    const guest = store.guest(device);
    const table = guest && store.byNumber(guest.table);
    if (!guest || !table) throw new UserError('Join a table first.');
    if (!table.isOpen) throw new UserError(`Table ${table.number} is closed.`);
    return { ...guest, matchId: table.matchId };
  }

  function playerAt(id: string, caller: Caller): number {
    const guest = placeOf(caller);
    if (guest.matchId !== id) throw new UserError('That match is not played at your table.');
    return guest.id;
  }

  function contentOf(id: string): unknown {
    const { match, content } = live.get(id);
    return match.game.seating?.guestContent?.(match.header.setup) ?? content;
  }

  function setupOf(id: string): unknown {
    const { game, header } = live.get(id).match;
    return game.seating?.guestSetup?.(header.setup) ?? header.setup;
  }

  return {
    'guest.get': (_params, { device }) => tables.visitOf(device),

    'guest.join': (params, caller) => admission.join(caller, params),

    'guest.sit'({ seat }, caller) {
      const { id, table } = placeOf(caller);
      const wanted = tables.visitOf(caller.device)?.table?.seats.find((one) => one.seat === seat);
      const reason = wanted ? whyNotSit(wanted, id) : 'This table has no such seat.';
      if (reason) throw new UserError(reason);
      tables.change([table], () => store.claim(table, seat, id));
      return null;
    },

    'guest.stand'({ seat }, caller) {
      const { id, table } = placeOf(caller);
      if (store.claims(table).get(seat) !== id) return null;
      tables.change([table], () => store.release(table, seat));
      return null;
    },

    'guest.leave'(_params, { device }) {
      const guest = store.guest(device);
      if (guest) tables.change([guest.table], () => store.removeGuest(guest.id));
      return null;
    },

    'matches.open'({ id, ...wanted }, caller) {
      const player = playerAt(id, caller);
      const { kept: earlier, ...seen } = referee.changes(player, { id, ...wanted, since: 0 });
      // The seed foretells every draw.
      const { format, game, rulesVersion, freeUndo } = live.get(id).match.header;
      const header = { format, game, rulesVersion, setup: setupOf(id), freeUndo };
      const summary = { ...storage.matches.summary(id)!, parent: undefined };
      return { summary, header, content: contentOf(id), earlier, ...seen };
    },

    'matches.changes.get': (params, caller) => referee.changes(playerAt(params.id, caller), params),

    'matches.play': (params, caller) => referee.play(playerAt(params.id, caller), params),

    'matches.undo': (params, caller) => referee.undo(playerAt(params.id, caller), params),

    'pictures.get'({ hash }, caller) {
      const { id, matchId } = placeOf(caller);
      const { match } = live.get(matchId);
      const view = match.game.view(match.state, tables.seatsOf(matchId, id));
      const known = picturesUsedBy([contentOf(matchId), setupOf(matchId), view]);
      return known.includes(hash) ? owner['pictures.get']({ hash }) : null;
    },
  };
}
