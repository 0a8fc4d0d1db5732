import crc32 from 'crc-32';
// The Node build declares `require`, which collides with electron-vite's own in a bundle.
import { zipSync, type Zippable } from 'fflate/browser';
import { sumOf } from '#shared/kernel';
import { decodeAs, fileTypesOf } from './bytes';
import { describeOversize, FILE_LIMITS, TOO_MUCH_UNPACKED } from '../limits';
import type { NamedBytes } from './named-bytes';
import { pictureTypeOf } from './pictures';
import { quote } from '../diagnostics';
import { unpack } from './unpacking';

const MARKS = { end: 0x06054b50, end64: 0x06064b50, entry: 0x02014b50, file: 0x04034b50 };
const IN_ZIP64 = 0xffffffff;
const DAMAGED = 'the zip is damaged or cut short; make or download it again';

export function isZip(bytes: Uint8Array): boolean {
  return fileTypesOf(bytes).includes('zip');
}

/** The same files always give the same bytes. */
export function writeZip(files: readonly NamedBytes[]): Uint8Array {
  const entries: Zippable = {};
  for (const { name, bytes } of files)
    entries[name] = [bytes, { level: pictureTypeOf(bytes) ? 0 : 6 }];
  return zipSync(entries, { mtime: '2000-01-01T12:00:00' });
}

interface Entry {
  name: string;
  flags: number;
  method: number;
  checksum: number;
  packedSize: number;
  size: number;
  start: number;
}

class Unreadable extends Error {}

/**
 * The wanted files of a zip, or why it is refused. The directory is read here because unzipping
 * libraries trust the sizes that a zip states, and fflate's does not compare checksums.
 */
export function readZip(
  bytes: Uint8Array,
  wants: (name: string) => boolean,
): { files: NamedBytes[] } | { reason: string } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    const entries = readDirectory(bytes, view);
    const stray = entries.find(({ name }) => /^(?:\/|[a-z]:)|(?:^|\/)\.\.(?:\/|$)/i.test(name));
    if (stray) return { reason: `${quote(stray.name)} is a path outside the pack` };
    const total = sumOf(entries, ({ size }) => size);
    if (total > FILE_LIMITS.unpackedBytes) return { reason: TOO_MUCH_UNPACKED };
    const wanted = entries.filter(({ name }) => wants(name));
    const long = wanted.find(
      ({ name, size }) => /\.ya?ml$/i.test(name) && size > FILE_LIMITS.contentBytes,
    );
    if (long)
      return {
        reason: `${quote(long.name)}: ${describeOversize(long.size, FILE_LIMITS.contentBytes)}`,
      };
    if (sumOf(wanted, ({ packedSize }) => packedSize) > bytes.length) return { reason: DAMAGED };
    return {
      files: wanted.map((entry) => ({ name: entry.name, bytes: extract(bytes, view, entry) })),
    };
  } catch (error) {
    if (error instanceof RangeError) return { reason: DAMAGED };
    if (error instanceof Unreadable) return { reason: error.message };
    throw error;
  }
}

function readDirectory(bytes: Uint8Array, view: DataView): Entry[] {
  const short = (at: number): number => view.getUint16(at, true);
  const word = (at: number): number => view.getUint32(at, true);
  const long = (at: number): number => Number(view.getBigUint64(at, true));
  let end = bytes.length - 22;
  while (word(end) !== MARKS.end) if (bytes.length - --end > 0x10016) throw new Unreadable(DAMAGED);
  let [count, at] = [short(end + 10), word(end + 16)];
  if (at === IN_ZIP64 && word(long(end - 12)) === MARKS.end64) {
    [count, at] = [long(long(end - 12) + 32), long(long(end - 12) + 48)];
  }
  if (count > FILE_LIMITS.packFiles) {
    throw new Unreadable(`the zip holds ${count} files, and the limit is ${FILE_LIMITS.packFiles}`);
  }
  return Array.from({ length: count }, (): Entry => {
    if (word(at) !== MARKS.entry) throw new Unreadable(DAMAGED);
    const extras = at + 46 + short(at + 28);
    const extrasEnd = extras + short(at + 30);
    let wide = extras;
    while (wide < extrasEnd && short(wide) !== 1) wide += 4 + short(wide + 2);
    wide -= 4;
    const widened = (value: number): number => (value === IN_ZIP64 ? long((wide += 8)) : value);
    const entry = {
      name: decodeAs('utf-8', bytes.subarray(at + 46, extras)).replaceAll('\\', '/'),
      flags: short(at + 8),
      method: short(at + 10),
      checksum: word(at + 16),
      size: widened(word(at + 24)),
      packedSize: widened(word(at + 20)),
      start: widened(word(at + 42)),
    };
    at = extrasEnd + short(at + 32);
    return entry;
  });
}

function extract(bytes: Uint8Array, view: DataView, entry: Entry): Uint8Array {
  const { name, start, method, size } = entry;
  if (entry.flags & 1) throw new Unreadable(`${quote(name)} has a password; zip it without one`);
  if (method !== 0 && method !== 8) {
    throw new Unreadable(`${quote(name)} is packed in an unusual way; zip it with plain Deflate`);
  }
  if (view.getUint32(start, true) !== MARKS.file) throw new Unreadable(DAMAGED);
  const from = start + 30 + view.getUint16(start + 26, true) + view.getUint16(start + 28, true);
  const packed = bytes.subarray(from, from + entry.packedSize);
  const file = method === 0 ? packed.slice() : unpack(packed, 'deflate', size);
  if (file === 'too large')
    throw new Unreadable(`${quote(name)} is larger than the zip says it is`);
  if (file === 'damaged' || file.length !== size || crc32.buf(file) >>> 0 !== entry.checksum) {
    throw new Unreadable(`${quote(name)} is damaged in the zip; make or download it again`);
  }
  return file;
}
