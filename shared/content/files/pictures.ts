import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { imageSize } from 'image-size';
import { listed, pictureHashSchema, pictureOfIcon } from '#shared/kernel';
import type { Size } from '#shared/tabletop/grid';
import { fileTypesOf } from './encoding';

const TYPES = ['png', 'jpeg', 'webp'] as const;
export type PictureType = (typeof TYPES)[number];

const MOST_NAMED = 3;

export interface Picture {
  hash: string;
  type: PictureType;
  bytes: Uint8Array;
}

/** Detected from the bytes, since file names are often wrong. */
export function pictureTypeOf(bytes: Uint8Array): PictureType | null {
  const types = fileTypesOf(bytes);
  return TYPES.find((type) => types.includes(type)) ?? null;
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

/** Says that a picture cannot be decoded, naming the items of the pack that show it. */
export function describeDamaged(pack: unknown, hash: string): string {
  const items: unknown[] = Object.values(pack ?? {})
    .filter(Array.isArray)
    .flat();
  const names = items
    .filter((item) => picturesUsedBy(item).includes(hash))
    .map((item) => `“${(item as { name: string }).name}”`);
  if (names.length > MOST_NAMED) names.splice(MOST_NAMED, Infinity, 'others');
  const picture = names.length > 0 ? `the picture of ${listed(names)}` : 'a picture';
  return `${picture} is damaged, cut short or too large`;
}

/** In pixels as it is shown, from the header. Null if that is cut short. */
export function pictureSize({ bytes }: Picture): Size | null {
  try {
    const { width, height, orientation = 1 } = imageSize(bytes);
    // EXIF orientations 5 to 8 turn it on its side.
    return orientation >= 5 ? { width: height, height: width } : { width, height };
  } catch {
    return null;
  }
}
