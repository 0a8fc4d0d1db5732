export type FontType = 'ttf' | 'otf';

const SIGNATURES = new Map<string, FontType>([
  ['\0\x01\0\0', 'ttf'],
  ['true', 'ttf'],
  ['OTTO', 'otf'],
]);
const HEADER_BYTES = 12;
const ENTRY_BYTES = 16;
const NEEDED_TABLES = ['cmap', 'head', 'hhea', 'hmtx', 'maxp', 'name'];
const OUTLINE_TABLES = ['glyf', 'CFF ', 'CFF2'];

export interface FontTable {
  /** Where the font's directory lists it. */
  entry: number;
  offset: number;
  length: number;
}

function tagAt(bytes: Uint8Array, at: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + 4));
}

export function fontTypeOf(bytes: Uint8Array): FontType | null {
  return SIGNATURES.get(tagAt(bytes, 0)) ?? null;
}

/** The hash in a style's `font:HASH`. */
export function fontOf(text: string | undefined): string | null {
  return /^font:([0-9a-f]{64})$/.exec(text ?? '')?.[1] ?? null;
}

/** By tag. Null if the font is cut short, or lacks a table that printing needs. */
export function fontTables(bytes: Uint8Array): Map<string, FontTable> | null {
  if (bytes.length < HEADER_BYTES) return null;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const tables = new Map<string, FontTable>();
  for (let index = 0; index < view.getUint16(4); index++) {
    const entry = HEADER_BYTES + index * ENTRY_BYTES;
    if (entry + ENTRY_BYTES > bytes.length) return null;
    const [offset, length] = [view.getUint32(entry + 8), view.getUint32(entry + 12)];
    if (offset + length > bytes.length) return null;
    tables.set(tagAt(bytes, entry), { entry, offset, length });
  }
  const has = (tag: string): boolean => tables.has(tag);
  return NEEDED_TABLES.every(has) && OUTLINE_TABLES.some(has) ? tables : null;
}
