import { z } from 'zod';
import type { Reach, Sharing, TableSummary } from '#shared/protocol';
import type { Storage } from '#electron/storage';
import type { LiveMatches } from '../live-matches';
import type { Service, ServiceContext } from '../service';
import { UserError } from '../user-error';
import { hashPassword } from './passwords';
import type { Tables } from './tables';

/** The server through which guests come in. It follows the notices about tables by itself. */
export interface GuestServer {
  reach(): Reach;
}

const preferencesSchema = z
  .object({ address: z.string().optional(), keep: z.int().min(1).nullable().default(null) })
  .catch({ keep: null });

export function sharingPreferences(storage: Storage): z.infer<typeof preferencesSchema> {
  return preferencesSchema.parse(storage.preferences.get('sharing'));
}

/** The owner's side of shared tables. */
export function tableService(
  context: ServiceContext,
  live: LiveMatches,
  tables: Tables,
  guestServer: GuestServer,
): Service<'tables' | 'sharing'> {
  const { storage, notify } = context;
  const store = storage.tables;

  function tableOf(number: number): TableSummary {
    const table = store.byNumber(number);
    if (!table) throw new UserError(`There is no table ${number}. It may have been removed.`);
    return table;
  }

  function change(number: number, work: (table: TableSummary) => void): null {
    tables.change([number], () => work(tableOf(number)));
    return null;
  }

  /** Removes the closed tables that were used longest ago, down to the limit. */
  function prune(): void {
    const all = store.list();
    const excess = Math.max(0, all.length - (sharingPreferences(storage).keep ?? Infinity));
    const closed = all.filter(({ isOpen }) => !isOpen).sort((a, b) => a.usedAt - b.usedAt);
    for (const { number } of closed.slice(0, excess)) change(number, () => store.remove(number));
  }

  function sharing(): Sharing {
    return { ...guestServer.reach(), keep: sharingPreferences(storage).keep };
  }

  return {
    'tables.list': () => store.list(),

    'tables.get'({ matchId }) {
      const table = store.byMatch(matchId);
      return table ? tables.describe(table) : null;
    },

    'tables.share'({ matchId, password, offersAll }) {
      // Throws if the match does not open.
      const { seats } = live.get(matchId);
      const known = store.byMatch(matchId);
      const number = tables.change(known ? [known.number] : [], () => {
        const opened = store.open(matchId);
        if (password !== undefined) store.setPasswordHash(opened, hashPassword(password));
        const claims = store.claims(opened);
        for (const seat of offersAll ? seats : []) {
          if (!claims.has(seat)) tables.consentAt(matchId).offer(seat);
        }
        return opened;
      });
      prune();
      return tables.describe(tableOf(number));
    },

    'tables.protect': ({ number, password }) =>
      change(number, () => store.setPasswordHash(number, hashPassword(password))),

    'tables.allow': ({ number, guestsLead }) =>
      change(number, () => store.setGuestsLead(number, guestsLead)),

    'tables.assign': ({ number, seat, to }) =>
      change(number, ({ matchId }) => {
        if (!live.get(matchId).seats.includes(seat)) throw new UserError('There is no such seat.');
        if (to === 'owner') return store.claim(number, seat, null);
        // Taking a seat back from a guest does not offer its secrets to the next.
        if (!store.claims(number).get(seat)) tables.consentAt(matchId).offer(seat);
        store.release(number, seat);
      }),

    'tables.answer'({ number, ...answer }) {
      tables.answer(tableOf(number), answer);
      return null;
    },

    'tables.dismiss': ({ number, guest }) =>
      change(number, () => {
        if (store.guests(number).some(({ id }) => id === guest)) store.removeGuest(guest);
      }),

    'tables.close'({ number }) {
      change(number, () => store.close(number));
      prune();
      return null;
    },

    'tables.remove': ({ number }) => change(number, () => store.remove(number)),

    'sharing.get': sharing,

    'sharing.set'(wanted) {
      const { choices } = guestServer.reach();
      if (wanted.address && !choices.some(({ address }) => address === wanted.address)) {
        throw new UserError(`This machine cannot share at “${wanted.address}”.`);
      }
      const preferences = { ...sharingPreferences(storage), ...wanted };
      tables.change([], () => storage.preferences.set('sharing', preferences));
      prune();
      notify({ type: 'changed', what: 'sharing' });
      return sharing();
    },
  };
}
