import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

export interface Resource {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer> | string;
}

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "style-src-attr 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Plain names only: no dot files, no parent folders, no escapes, no backslashes. */
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+$/;

export function resource(status: number, type: string, body: Resource['body']): Resource {
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
    // A page's address holds the owner token.
    'Referrer-Policy': 'no-referrer',
    'Cache-Control': 'no-store',
  };
  return { status, headers, body };
}

export function plainText(status: number, text: string): Resource {
  return resource(status, 'text/plain; charset=utf-8', `${text}\n`);
}

/** A file of the built renderer, for a window or a browser alike. */
export async function staticFile(root: string, pathname: string): Promise<Resource> {
  const path = pathname === '/' ? '/index.html' : pathname;
  const type = MEDIA_TYPES[extname(path)];
  if (!type || !PLAIN_PATH.test(path)) return plainText(404, 'Not found.');
  const body = await readFile(join(root, path)).catch(() => null);
  if (!body) return plainText(404, 'Not found.');
  const file = resource(200, type, body);
  // A phone that reloads need not fetch these again: their names change with their content.
  if (path.startsWith('/assets/')) file.headers['Cache-Control'] = 'max-age=31536000, immutable';
  return file;
}
