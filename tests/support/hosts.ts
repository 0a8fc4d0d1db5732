import { join } from 'node:path';
import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import type { Host } from '#electron/host/host';
import { openHost, type HostOptions } from '#electron/host/open-host';
import { DATABASE_NAME } from '#electron/storage/locations';
import type { Notice } from '#shared/protocol';
import type { Caller } from './fight';
import { Scratch } from './scratch';

export function scratchFolder(): Scratch {
  const scratch = new Scratch();
  onTestFinished(() => scratch.remove());
  return scratch;
}

export interface TestHost extends Caller {
  host: Host;
  data: string;
  notices: Notice[];
  /** Closes the host and opens its folder again. */
  reopen(options?: Partial<HostOptions>): Promise<TestHost>;
}

/** A real host on a temporary data folder, closed when the test ends. */
export async function testHost(options: Partial<HostOptions> = {}): Promise<TestHost> {
  const data = options.data ?? scratchFolder().path('data');
  const host = await openHost({ holder: 'a test', chooseRecovery: () => 'stop', ...options, data });
  onTestFinished(() => host.close());
  const notices: Notice[] = [];
  host.onNotice((notice) => notices.push(notice));
  return {
    host,
    data,
    notices,
    async call(method, params) {
      const reply = host.call(method, params);
      if (!reply.ok) throw new Error(reply.message);
      return JSON.parse(JSON.stringify(reply.value));
    },
    reopen(changed) {
      host.close();
      return testHost({ ...changed, data });
    },
  };
}

/** Works on a folder's database through a connection of its own. */
export function withDatabase<Result>(
  data: string,
  work: (database: Database.Database) => Result,
): Result {
  const database = new Database(join(data, DATABASE_NAME));
  try {
    return work(database);
  } finally {
    database.close();
  }
}

export function countRows(data: string, table: string): unknown {
  return withDatabase(data, (db) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get());
}
