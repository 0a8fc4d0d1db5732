import { builtFile } from '../host/locations';
import { describeDamage, openHost } from '../host/open-host';
import { startServer, type RunningServer, type ServerOptions } from '../network/server';
import type { Damage, Recovery } from '../storage';
import { printJson, printLines } from './output';
import type { GlobalOptions } from './session';

export interface ServeOptions {
  host?: string;
  port?: number;
  allowHost?: string[];
}

/** Tried first, so that a bookmark keeps working. */
const USUAL_PORT = 7348;

/** Nobody is there to ask, and the damaged file is kept either way. */
function restoreIfPossible(damage: Damage): Recovery {
  const next = damage.backup ? 'Restoring it.' : 'Starting without saves.';
  console.error(`${describeDamage(damage)} ${next}`);
  return damage.backup ? 'restore' : 'start-empty';
}

function listen(options: ServerOptions): Promise<RunningServer> {
  if (options.port !== undefined) return startServer(options);
  return startServer({ ...options, port: USUAL_PORT }).catch(() => startServer(options));
}

/** Hosts the app until the process is asked to stop. */
export async function serve(options: GlobalOptions & ServeOptions): Promise<void> {
  const host = await openHost({
    data: options.data,
    packs: options.pack,
    holder: '“beadwheel serve”',
    chooseRecovery: restoreIfPossible,
  });
  try {
    const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
    const server = await listen({
      host,
      rendererDir: builtFile('renderer'),
      address: options.host,
      port: options.port,
      names: options.allowHost,
    });
    host.storage.lock.describe(`“beadwheel serve” at ${new URL(server.url).origin}`);
    announce(server, host.storage.folder, options.json);
    await stopped;
    await server.close();
  } finally {
    host.close();
  }
}

function announce({ url, otherUrls, port }: RunningServer, data: string, json = false): void {
  if (json) return printJson({ url, other_urls: otherUrls, port, data });
  printLines([
    `Beadwheel is ready at ${url}`,
    ...otherUrls.map((other) => `On your network: ${other}`),
    `Whoever has this address can change the saves in ${data}. Press Ctrl+C to stop.`,
  ]);
}
