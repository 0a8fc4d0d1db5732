import { z } from 'zod';

/** Pictures live outside content, which names each by the SHA-256 of its bytes. */
export const pictureHashSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[0-9a-f]{64}$/, { error: 'a picture is named by its SHA-256: 64 digits and a to f' });

const pixels = z.number().min(-100_000).max(100_000);

export const backgroundSchema = z.object({
  picture: pictureHashSchema,
  /** The side of one tile, in the picture's pixels. */
  tile_size: z.number().min(1).max(10_000),
  /** The pixel of the picture at the map's top left corner. */
  offset: z.tuple([pixels, pixels]).readonly().default([0, 0]),
});
export type Background = z.infer<typeof backgroundSchema>;

const PICTURE_ICON = /^picture:([0-9a-f]{64})$/;

/** An `icon` or `portrait` that shows a picture instead of one of the bundled set. */
export function pictureIcon(hash: string): string {
  return `picture:${hash}`;
}

/** The hash of the picture that an icon shows, or null for one of the bundled set. */
export function pictureOfIcon(icon: string | null | undefined): string | null {
  return PICTURE_ICON.exec(icon ?? '')?.[1] ?? null;
}
