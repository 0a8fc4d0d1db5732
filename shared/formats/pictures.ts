import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { pictureHashSchema, pictureOfIcon } from '../games/battle/schema';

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
    } else if (typeof value === 'string' && ['icon', 'portrait', 'picture'].includes(key)) {
      const hash =
        key === 'picture' ? pictureHashSchema.safeParse(value).data : pictureOfIcon(value);
      if (hash) hashes.add(hash);
    }
  };
  visit(data, '');
  return [...hashes].sort();
}
