import { picturesUsedBy } from '#shared/content';
import type { Cutout } from '#shared/kernel';
import type { CheckedParams, GuestMethod, Results, TableSeat } from '#shared/protocol';
import { cutOut } from '#electron/print/plain-pictures';
import type { StoredGuest } from '#electron/storage';
import type { LiveMatches } from './live-matches';
import type { MatchRunner } from './match-runner';
import type { Service, ServiceContext } from './service';
import { UserError } from './user-error';
import { Admission, type Caller } from './tables/admission';
import { whyNotSit } from './tables/seats';
import type { Tables } from './tables/tables';

export type GuestService = {
  [M in GuestMethod]: (
    params: CheckedParams<M>,
    caller: Caller,
  ) => Results[M] | Promise<Results[M]>;
};

interface Parts {
  live: LiveMatches;
  tables: Tables;
  runner: MatchRunner;
  /** The owner's handlers, reused after a permission check. */
  owner: Service<'matches' | 'pictures'>;
}

/** The handlers for guests. Each is limited to the table that the device has joined. */
export function guestService(
  { storage }: ServiceContext,
  { live, tables, runner, owner }: Parts,
): GuestService {
  const store = storage.tables;
  const admission = new Admission(store, tables);

  /** Each table's latest cut-out, since all its guests ask for the same one. */
  const cutouts = new Map<number, { name: string; made: Promise<Buffer | null> }>();

  async function cutoutFor(
    table: number,
    { name, picture, outlines }: Cutout,
  ): Promise<Results['pictures.get']> {
    const bytes = storage.pictures.get(picture);
    if (!bytes) return null;
    if (cutouts.get(table)?.name !== name)
      cutouts.set(table, { name, made: cutOut({ bytes, outlines }) });
    const made = await cutouts.get(table)!.made;
    return made && { mediaType: 'image/jpeg', base64: made.toString('base64') };
  }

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
    const { game, header, state } = live.get(id).match;
    return game.seating?.guestContent?.(header.setup, game.view(state, [])) ?? null;
  }

  function setupOf(id: string): unknown {
    const { game, header } = live.get(id).match;
    return game.seating?.guestSetup?.(header.setup) ?? null;
  }

  function seatAt({ device }: Caller, seat: string): TableSeat {
    const found = tables.visitOf(device)?.table?.seats.find((one) => one.seat === seat);
    if (!found) throw new UserError('This table has no such seat.');
    return found;
  }

  function sit(seat: string, caller: Caller): null {
    const { id, table, matchId } = placeOf(caller);
    const reason = whyNotSit(seatAt(caller, seat), id);
    if (reason) throw new UserError(reason);
    tables.consentAt(matchId).taken(seat);
    tables.change([table], () => store.claim(table, seat, id));
    return null;
  }

  return {
    'guest.get': (_params, { device }) => tables.visitOf(device),

    'guest.join': (params, caller) => admission.join(caller, params),

    'guest.sit': ({ seat }, caller) => sit(seat, caller),

    'guest.ask'({ seat }, caller) {
      const { id, table, matchId } = placeOf(caller);
      const wanted = seatAt(caller, seat);
      if (wanted.holder.kind === 'bot' || !whyNotSit(wanted, id)) return sit(seat, caller);
      tables.change([table], () => tables.consentAt(matchId).ask(seat, id));
      return null;
    },

    'guest.answer'(answer, caller) {
      const { id, table } = placeOf(caller);
      if (store.claims(table).get(answer.seat) !== id)
        throw new UserError('That seat is not yours.');
      tables.answer(store.byNumber(table)!, answer, caller.device);
      return null;
    },

    'guest.news.list': (_params, { device }) => storage.news.list(device),

    'guest.news.dismiss'({ id }, { device }) {
      storage.news.dropUpTo(device, id);
      return null;
    },

    'guest.stand'({ seat }, caller) {
      const { id, table, matchId } = placeOf(caller);
      if (store.claims(table).get(seat) !== id) return null;
      tables.consentAt(matchId).offer(seat);
      tables.change([table], () => store.release(table, seat), caller.device);
      return null;
    },

    'guest.leave'(_params, { device }) {
      const guest = store.guest(device);
      if (guest) tables.change([guest.table], () => store.removeGuest(guest.id), device);
      return null;
    },

    'matches.open'({ id, ...wanted }, caller) {
      const player = playerAt(id, caller);
      const { kept: earlier, ...seen } = runner.changes(player, { id, ...wanted, since: 0 });
      // The seed is left out, since it determines every draw.
      const { format, game, rulesVersion, freeUndo } = live.get(id).match.header;
      const header = { format, game, rulesVersion, setup: setupOf(id), freeUndo };
      const summary = { ...storage.matches.summary(id)!, parent: undefined };
      return { summary, header, content: contentOf(id), earlier, ...seen };
    },

    'matches.changes.get': (params, caller) => runner.changes(playerAt(params.id, caller), params),

    'matches.play': (params, caller) => runner.play(playerAt(params.id, caller), params),

    'matches.undo': (params, caller) => runner.undo(playerAt(params.id, caller), params),

    'pictures.get'({ hash }, caller) {
      const { id, table, matchId } = placeOf(caller);
      const { match } = live.get(matchId);
      const view = match.game.view(match.state, tables.seatsOf(matchId, id));
      const cutout = match.game.seating?.guestCutouts?.(view).find(({ name }) => name === hash);
      if (cutout) return cutoutFor(table, cutout);
      const known = picturesUsedBy([contentOf(matchId), setupOf(matchId), view]);
      return known.includes(hash) ? owner['pictures.get']({ hash }) : null;
    },
  };
}
