import { noSuch } from '#shared/kernel';
import { tableUrl, type Method, type Params, type Results } from '#shared/protocol';
import type { Host } from '#electron/host/host';
import { UserError } from '#electron/host/user-error';

export interface TableOptions {
  share?: string;
  password?: string;
  /** 0 for all. */
  keepTables?: number;
}

function ask<M extends Method>(host: Host, method: M, params: Params<M>): Results[M] {
  const reply = host.call(method, params);
  if (!reply.ok) throw new UserError(reply.message);
  return reply.value as Results[M];
}

/** By a table's number, an id or a name; of equal names, the one played last. */
function findMatch(host: Host, wanted: string): string {
  const table = ask(host, 'tables.list', {}).find(({ number }) => String(number) === wanted);
  if (table) return table.matchId;
  const matches = ask(host, 'matches.list', {});
  const match = matches.find(
    ({ id, name }) => id === wanted || name.toLowerCase() === wanted.toLowerCase(),
  );
  if (match) return match.id;
  const names = matches.map(({ name }) => name);
  throw new UserError(`There is ${noSuch('table or saved game', wanted, names)}`);
}

export function shareTables(host: Host, { share, password, keepTables }: TableOptions): void {
  if (share !== undefined) {
    // There may be no screen on which to agree to each guest.
    ask(host, 'tables.share', {
      matchId: findMatch(host, share.trim()),
      password,
      offersAll: true,
    });
  }
  if (keepTables !== undefined) ask(host, 'sharing.set', { keep: keepTables || null });
}

export function openTables(host: Host): { number: number; name: string; url: string }[] {
  const landing = host.guestServer.reach().url ?? '';
  return host.storage.tables
    .listOpen()
    .map(({ number, name }) => ({ number, name, url: tableUrl(landing, number) }));
}
