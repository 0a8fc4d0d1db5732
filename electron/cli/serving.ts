import type { Host } from '#electron/host/host';
import { builtFile } from '#electron/storage/locations';
import { describeDamage, openHost } from '#electron/host/open-host';
import { startMaintenance } from '#electron/host/maintenance';
import { closeIdleTables, fixedGuestServer } from '#electron/network/listeners';
import { startOnUsualPort, startServer, type RunningServer } from '#electron/network/server';
import type { Damage, Recovery } from '#electron/storage';
import { printJson, printLines } from './output';
import { shareTables, openTables, type TableOptions } from './serving-tables';
import type { GlobalOptions } from './session';

export interface ServeOptions extends TableOptions {
  host?: string;
  port?: number;
  allowHost?: string[];
  project?: string;
}

/** There is no user to ask, and the damaged file is kept either way. */
function restoreIfPossible(damage: Damage): Recovery {
  const next = damage.backup ? 'Restoring it.' : 'Starting without saves.';
  console.error(`${describeDamage(damage)} ${next}`);
  return damage.backup ? 'restore' : 'start-empty';
}

/** Hosts the app until the process is asked to stop. */
export async function serve(
  options: GlobalOptions & ServeOptions,
  onReady?: (url: string) => void,
): Promise<void> {
  const host = await openHost({
    data: options.data,
    packs: options.pack,
    holder: '“beadwheel serve”',
    chooseRecovery: restoreIfPossible,
  });
  const stopMaintenance = startMaintenance(host.storage.folder);
  try {
    if (options.project) host.project.use(options.project);
    closeIdleTables(host);
    shareTables(host, options);
    const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
    const listen = options.port === undefined ? startOnUsualPort : startServer;
    const server = await listen({
      host,
      rendererDir: builtFile('renderer'),
      address: options.host,
      port: options.port,
      names: options.allowHost,
    });
    host.guestServer = fixedGuestServer(host, server);
    host.storage.lock.describe(`“beadwheel serve” at ${new URL(server.url).origin}`);
    announce(server, host, options.json);
    onReady?.(server.url);
    await stopped;
    await server.close();
  } finally {
    stopMaintenance();
    host.close();
  }
}

function announce({ url, otherUrls, port }: RunningServer, host: Host, json = false): void {
  const data = host.storage.folder;
  const tables = openTables(host);
  if (json) return printJson({ url, other_urls: otherUrls, port, data, tables });
  printLines([
    `Beadwheel is ready at ${url}`,
    ...otherUrls.map((other) => `On your network: ${other}`),
    `Whoever has this address can change the saves in ${data}. Press Ctrl+C to stop.`,
    ...tables.map((table) => `Guests join table ${table.number}, “${table.name}”, at ${table.url}`),
  ]);
}
