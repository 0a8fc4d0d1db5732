import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { imageSize } from 'image-size';
import { listed, pictureHashSchema, pictureOfIcon } from '#shared/kernel';
import type { Size } from '#shared/tabletop/grid';
import { fileTypesOf } from './bytes';
import { fontOf, fontTypeOf, type FontType } from './fonts';

const TYPES = ['png', 'jpeg', 'webp'] as const;
export type PictureType = (typeof TYPES)[number];

const MOST_NAMED = 3;

/** A font of the user's is stored, exported and imported as a picture is. */
export interface Picture {
  hash: string;
  type: PictureType | FontType;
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

/** Null unless the bytes are a picture, or a TrueType or OpenType font. */
export function readAttachment(bytes: Uint8Array): Picture | null {
  const type = fontTypeOf(bytes);
  return type ? { hash: bytesToHex(sha256(bytes)), type, bytes } : readPicture(bytes);
}

export function isPicture({ type }: Picture): boolean {
  return type !== 'ttf' && type !== 'otf';
}

export function pictureFileName({ hash, type }: Picture): string {
  return `${hash}.${type === 'jpeg' ? 'jpg' : type}`;
}

/** The hashes of all pictures and fonts that an item, a pack or a set-up uses. */
export function picturesUsedBy(data: unknown): string[] {
  const hashes = new Set<string>();
  const visit = (value: unknown, key: string): void => {
    if (typeof value === 'object' && value !== null) {
      for (const [inner, item] of Object.entries(value)) visit(item, inner);
    } else if (typeof value === 'string') {
      const hash =
        pictureOfIcon(value) ??
        fontOf(value) ??
        (key === 'picture' && pictureHashSchema.safeParse(value).data);
      if (hash) hashes.add(hash);
    }
  };
  visit(data, '');
  return [...hashes].sort();
}

/** Names a picture or a font by the items of the pack that use it. */
export function describeUse(pack: unknown, hash: string): string {
  const items: unknown[] = Object.values(pack ?? {})
    .filter(Array.isArray)
    .flat();
  const users = items.filter((item) => picturesUsedBy(item).includes(hash));
  const names = users.map((item) => `“${(item as { name: string }).name}”`);
  if (names.length > MOST_NAMED) names.splice(MOST_NAMED, Infinity, 'others');
  return names.length > 0 ? `the ${roleOf(users[0], hash)} of ${listed(names)}` : 'a picture';
}

/** A card style has several files, which its keys tell apart. */
function roleOf(item: unknown, hash: string): string {
  const [key = ''] =
    Object.entries(item as object).find(([, value]) => String(value).endsWith(`:${hash}`)) ?? [];
  if (key.endsWith('font')) return key.replace('_', ' ');
  return key === 'frame' || key === 'back' ? `${key} picture` : 'picture';
}

export function describeDamaged(pack: unknown, hash: string, file?: string): string {
  const named = file ? `, \`${file}\`,` : '';
  return `${describeUse(pack, hash)}${named} is damaged, cut short or too large`;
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
