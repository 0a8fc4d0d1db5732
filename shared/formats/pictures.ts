import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { pictureHashSchema, pictureOfIcon } from '../kernel';
import type { Size } from '../tabletop/grid';

export type PictureType = 'png' | 'jpeg' | 'webp';

export interface Picture {
  hash: string;
  type: PictureType;
  bytes: Uint8Array;
}

/** Told by the bytes, since names and labels are often wrong. */
export function pictureTypeOf(bytes: Uint8Array): PictureType | null {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start.startsWith('\x89PNG\r\n\x1a\n')) return 'png';
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  return start.startsWith('RIFF') && start.endsWith('WEBP') ? 'webp' : null;
}

/** Null unless the bytes are PNG, JPEG or WebP. */
export function readPicture(bytes: Uint8Array): Picture | null {
  const type = pictureTypeOf(bytes);
  return type && { hash: bytesToHex(sha256(bytes)), type, bytes };
}

export function pictureFileName({ hash, type }: Picture): string {
  return `${hash}.${type === 'jpeg' ? 'jpg' : type}`;
}

/** The hashes of all pictures that an item, a pack or a set-up shows. */
export function picturesUsedBy(data: unknown): string[] {
  const hashes = new Set<string>();
  const visit = (value: unknown, key: string): void => {
    if (typeof value === 'object' && value !== null) {
      for (const [inner, item] of Object.entries(value)) visit(item, inner);
    } else if (typeof value === 'string') {
      const hash =
        pictureOfIcon(value) ?? (key === 'picture' && pictureHashSchema.safeParse(value).data);
      if (hash) hashes.add(hash);
    }
  };
  visit(data, '');
  return [...hashes].sort();
}

/** In pixels, from the header. Null if that is cut short. */
export function pictureSize({ type, bytes }: Picture): Size | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    if (type === 'png') return { width: view.getUint32(16), height: view.getUint32(20) };
    return type === 'jpeg' ? jpegSize(view) : webpSize(view);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

function jpegSize(view: DataView): Size {
  const isFrame = (mark: number): boolean =>
    mark >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(mark);
  let at = 2;
  while (!isFrame(view.getUint8(at + 1))) {
    at += view.getUint8(at + 1) === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
}

function webpSize(view: DataView): Size {
  const bits = (at: number, skipped: number, count: number): number =>
    (view.getUint32(at, true) >>> skipped) & (2 ** count - 1);
  switch (String.fromCharCode(view.getUint8(15))) {
    case 'X':
      return { width: bits(23, 8, 24) + 1, height: bits(26, 8, 24) + 1 };
    case 'L':
      return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
    default:
      return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
  }
}
