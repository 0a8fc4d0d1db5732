import type { NetworkAddress, Reach } from '#shared/protocol';
import type { Host } from '#electron/host/host';
import { sharingPreferences, type GuestServer } from '#electron/host/tables/table-service';
import { adapterAddresses, preferredAddress, describeAddress, originOf } from './addresses';
import type { RunningServer } from './server';

/** A table that has been idle for longer is not reopened to the network automatically. */
const RESUME_WITHIN_MS = 12 * 60 * 60 * 1000;

export function closeIdleTables(host: Host): void {
  for (const { number, usedAt } of host.storage.tables.listOpen()) {
    if (Date.now() - usedAt > RESUME_WITHIN_MS) host.call('tables.close', { number });
  }
}

/** Under `serve`, guests come in through the server that is running anyway. */
export function fixedGuestServer(
  { storage }: Host,
  { addresses, port }: RunningServer,
): GuestServer {
  return {
    reach() {
      const address = preferredAddress(addresses, sharingPreferences(storage).address);
      return { url: `${originOf(address, port)}/`, address, choices: addresses, failure: null };
    },
  };
}

/** `BEADWHEEL_SHARE_HOST` lists, with commas, the only addresses at which the app may share. */
function permittedAddresses(): NetworkAddress[] {
  const listed = process.env.BEADWHEEL_SHARE_HOST?.match(/[^\s,]+/g);
  return listed ? listed.map((address) => describeAddress(address)) : adapterAddresses();
}

/** The desktop app's server. It listens, for guests alone, only while a table is open. */
export class OnDemandServer implements GuestServer {
  private running: { server: RunningServer; address: string } | null = null;
  private failure: string | null = null;
  private work = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly host: Host,
    private readonly rendererDir: string,
  ) {
    host.guestServer = this;
    closeIdleTables(host);
    host.onNotice((notice) => {
      if (notice.type === 'changed' && notice.what === 'tables') this.adjustSoon();
    });
    this.adjustSoon();
  }

  reach(): Reach {
    const { running, failure } = this;
    const url = running && `${originOf(running.address, running.server.port)}/`;
    return { url, address: running?.address ?? null, choices: permittedAddresses(), failure };
  }

  close(): Promise<void> {
    this.isClosed = true;
    this.adjustSoon();
    return this.work;
  }

  private adjustSoon(): void {
    this.work = this.work.then(() => this.adjust()).catch(console.error);
  }

  private wantedAddress(): string | null {
    const { storage } = this.host;
    if (this.isClosed || storage.tables.listOpen().length === 0) return null;
    return preferredAddress(permittedAddresses(), sharingPreferences(storage).address);
  }

  private async adjust(): Promise<void> {
    const address = this.wantedAddress();
    if (address === (this.running?.address ?? null)) return;
    await this.running?.server.close();
    this.running = null;
    this.failure = null;
    try {
      if (address !== null) this.running = { address, server: await this.listen(address) };
    } catch (error) {
      console.error(error);
      this.failure = `Beadwheel cannot listen at ${address}. Check the network, or choose another address.`;
    }
    this.host.notify({ type: 'changed', what: 'sharing' });
  }

  /** On the port of last time if it is free, so that open pages find the host again. */
  private async listen(address: string): Promise<RunningServer> {
    const { startOnUsualPort } = await import('./server');
    const { host, rendererDir } = this;
    const { preferences } = host.storage;
    const last = preferences.get('sharing-port');
    const options = { host, rendererDir, address, guestsOnly: true };
    const server = await startOnUsualPort(options, typeof last === 'number' ? last : undefined);
    try {
      if (server.port !== last) preferences.set('sharing-port', server.port);
    } catch (error) {
      console.error(error);
    }
    return server;
  }
}
