import { z } from 'zod';
import { pictureHashSchema } from '#shared/kernel';

const pixels = z.number().min(-100_000).max(100_000);

export const backgroundSchema = z.object({
  picture: pictureHashSchema,
  /** The side of one tile, in the picture's pixels. */
  tile_size: z.number().min(1).max(10_000),
  /** The pixel of the picture at the map's top left corner. */
  offset: z.tuple([pixels, pixels]).readonly().default([0, 0]),
});
export type Background = z.infer<typeof backgroundSchema>;
