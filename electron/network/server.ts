import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import type { Duplex } from 'node:stream';
import { SOCKET_PATH, TOKEN_PARAMETER } from '../../shared/protocol';
import type { Host } from '../host/host';
import { UserError } from '../host/user-error';
import { carriesToken, checkSite, GUEST_MESSAGE, ownerToken } from './access';
import { Sockets } from './sockets';
import { plainText, resource, staticFile, type Resource } from './static-files';

export const LOOPBACK = '127.0.0.1';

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
}

export interface RunningServer {
  /** The owner's address, token included. */
  url: string;
  /** The same through each network adapter, when listening on all of them. */
  otherUrls: string[];
  port: number;
  close(): Promise<void>;
}

const GUEST_PAGE = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Beadwheel</title>
<body style="font: 1.1rem/1.5 system-ui; max-width: 34rem; margin: 20vh auto; padding: 0 1rem">
<h1>This address needs its token</h1>
<p>${GUEST_MESSAGE}</p>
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

  async function respond(request: IncomingMessage): Promise<Resource> {
    const fault = siteFault(request);
    if (fault) return plainText(403, fault);
    if (request.method !== 'GET' && request.method !== 'HEAD') return plainText(405, 'GET only.');
    const url = urlOf(request);
    if (!url) return plainText(400, 'That is not an address.');
    const isPage = url.pathname === '/' || url.pathname.endsWith('.html');
    if (isPage && !carriesToken(url, token)) {
      return resource(403, 'text/html; charset=utf-8', GUEST_PAGE);
    }
    return staticFile(rendererDir, url.pathname);
  }

  const server = createServer((request, response) => {
    void respond(request).then(({ status, headers, body }) =>
      response.writeHead(status, headers).end(body),
    );
  });
  await listen(server, address, port);

  const sockets = new Sockets(host);
  server.on('upgrade', (request, stream, head) => {
    const url = urlOf(request);
    if (siteFault(request)) turnAway(stream, 403);
    else if (url?.pathname !== SOCKET_PATH) turnAway(stream, 404);
    else if (carriesToken(url, token)) sockets.acceptOwner(request, stream, head);
    else if (sockets.hasRoomForGuest) sockets.acceptGuest(request, stream, head);
    else turnAway(stream, 503);
  });

  const bound = server.address() as AddressInfo;
  const urlFor = (name: string): string =>
    `http://${isIPv6(name) ? `[${name}]` : name}:${bound.port}/?${TOKEN_PARAMETER}=${token}`;
  const everywhere = bound.address === '0.0.0.0' || bound.address === '::';
  return {
    url: urlFor(everywhere ? LOOPBACK : address),
    otherUrls: everywhere ? adapterAddresses().map(urlFor) : [],
    port: bound.port,
    async close() {
      sockets.close();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function urlOf(request: IncomingMessage): URL | null {
  return URL.parse(request.url ?? '', 'http://localhost');
}

function turnAway(stream: Duplex, status: number): void {
  stream.on('error', () => stream.destroy());
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
    stream.destroy(),
  );
}

function adapterAddresses(): string[] {
  const adapters = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return adapters
    .filter(({ internal, family }) => !internal && family === 'IPv4')
    .map(({ address }) => address);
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
