import { openHost } from '#electron/host/open-host';
import type { Caller } from '#tests/support/fight';

/** Fills a data folder through a host of its own. */
export async function withHost<Result>(data: string, work: (host: Caller) => Promise<Result>) {
  const host = await openHost({ data, holder: 'a script', chooseRecovery: () => 'stop' });
  // Nothing here needs to outlive a power cut.
  host.storage.database.pragma('synchronous = OFF');
  try {
    return await work({
      database: host.storage.database,
      async call(method, params) {
        const reply = host.call(method, params);
        if (!reply.ok) throw new Error(reply.message);
        return reply.value;
      },
    });
  } finally {
    host.close();
  }
}
