import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import type { Duplex } from 'node:stream';
import { SOCKET_PATH, TOKEN_PARAMETER, type NetworkAddress } from '#shared/protocol';
import type { Host } from '#electron/host/host';
import { UserError } from '#electron/host/user-error';
import { carriesToken, checkSite, deviceOf, NO_ENTRY_MESSAGE, ownerToken } from './access';
import { adapterAddresses, describeAddress, LOOPBACK, originOf } from './addresses';
import { Sockets } from './sockets';
import { plainText, resource, staticFile, type Resource } from './static-files';

/** Tried first, so that a bookmark keeps working. */
const USUAL_PORT = 7348;

export interface ServerOptions {
  host: Host;
  /** The built renderer. */
  rendererDir: string;
  /** The address to listen on. */
  address?: string;
  /** 0 picks a free one. */
  port?: number;
  /** Further names by which browsers may reach this machine. */
  names?: string[];
  /** Refuses the owner token, so that only guests can connect. */
  guestsOnly?: boolean;
}

export interface RunningServer {
  /** The owner's address, token included. */
  url: string;
  /** The same through each network adapter, when listening on all of them. */
  otherUrls: string[];
  /** Where it listens, the likeliest for guests first. */
  addresses: NetworkAddress[];
  port: number;
  close(): Promise<void>;
}

const NO_ENTRY_PAGE = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Beadwheel</title>
<body style="font: 1.1rem/1.5 system-ui; max-width: 34rem; margin: 20vh auto; padding: 0 1rem">
<h1>Nothing to join yet</h1>
<p>${NO_ENTRY_MESSAGE}</p>
</body>
</html>`;

/** Hosts the app for browsers. Rejects with a `UserError` if it cannot listen. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, rendererDir, address = LOOPBACK, port = 0 } = options;
  const token = ownerToken(host.storage);
  const names = ['localhost', hostname(), `${hostname()}.local`, address, ...(options.names ?? [])];
  const siteFault = ({ headers }: IncomingMessage): string | null =>
    checkSite(
      headers,
      names.map((name) => name.toLowerCase()),
    );

  const isOwner = (url: URL): boolean => !options.guestsOnly && carriesToken(url, token);
  const isAwaitedGuest = (url: URL): boolean =>
    !url.searchParams.has(TOKEN_PARAMETER) && host.storage.tables.listOpen().length > 0;

  async function respond(request: IncomingMessage): Promise<Resource> {
    const fault = siteFault(request);
    if (fault) return plainText(403, fault);
    if (request.method !== 'GET' && request.method !== 'HEAD') return plainText(405, 'GET only.');
    const url = urlOf(request);
    if (!url) return plainText(400, 'That is not an address.');
    const isPage = url.pathname === '/' || url.pathname.endsWith('.html');
    if (isPage && !isOwner(url) && !isAwaitedGuest(url)) {
      return resource(403, 'text/html; charset=utf-8', NO_ENTRY_PAGE);
    }
    return staticFile(rendererDir, url.pathname);
  }

  const server = createServer((request, response) => {
    void respond(request)
      .catch(() => plainText(500, 'Beadwheel cannot read its saves just now. Try again.'))
      .then(({ status, headers, body }) => response.writeHead(status, headers).end(body));
  });
  await listen(server, address, port);

  const sockets = new Sockets(host);
  server.on('upgrade', (request, stream, head) => {
    const url = urlOf(request);
    if (siteFault(request)) rejectUpgrade(stream, 403);
    else if (url?.pathname !== SOCKET_PATH) rejectUpgrade(stream, 404);
    else if (isOwner(url)) sockets.acceptOwner(request, stream, head);
    else if (!sockets.hasRoomForGuest) rejectUpgrade(stream, 503);
    else {
      const caller = { device: deviceOf(url), address: request.socket.remoteAddress ?? '' };
      sockets.acceptGuest(request, stream, head, caller);
    }
  });

  const bound = server.address() as AddressInfo;
  const urlFor = (name: string): string =>
    `${originOf(name, bound.port)}/?${TOKEN_PARAMETER}=${token}`;
  const everywhere = bound.address === '0.0.0.0' || bound.address === '::';
  const addresses = everywhere ? adapterAddresses() : [describeAddress(address)];
  const others = everywhere ? addresses.filter(({ isLoopback }) => !isLoopback) : [];
  return {
    url: urlFor(everywhere ? LOOPBACK : address),
    otherUrls: others.map((other) => urlFor(other.address)),
    addresses,
    port: bound.port,
    async close() {
      sockets.close();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** A busy port is no reason to fail: any free one will do. */
export function startOnUsualPort(
  options: ServerOptions,
  port = USUAL_PORT,
): Promise<RunningServer> {
  return startServer({ ...options, port }).catch(() => startServer({ ...options, port: 0 }));
}

function urlOf(request: IncomingMessage): URL | null {
  return URL.parse(request.url ?? '', 'http://localhost');
}

function rejectUpgrade(stream: Duplex, status: number): void {
  stream.on('error', () => stream.destroy());
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
    stream.destroy(),
  );
}

async function listen(server: Server, address: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, address), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const anotherPort = 'Choose another with --port; 0 picks a free one.';
    if (code === 'EADDRINUSE') throw new UserError(`Port ${port} is in use. ${anotherPort}`);
    if (code === 'EACCES') throw new UserError(`You may not use port ${port}. ${anotherPort}`);
    throw new UserError(`Cannot listen on “${address}” (${code}). --host must name this machine.`);
  }
}
