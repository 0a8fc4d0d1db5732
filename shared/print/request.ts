import { z } from 'zod';
import { MILLIMETRE } from './model';

export const FORMATS = ['pdf', 'png', 'md', 'json', 'shop', 'tts'] as const;
export type Format = (typeof FORMATS)[number];

export const PAPERS = {
  a4: { width: 210 * MILLIMETRE, height: 297 * MILLIMETRE },
  letter: { width: 612, height: 792 },
};

export const MAX_BACK_OFFSET = 5;
const offset = z.number().min(-MAX_BACK_OFFSET).max(MAX_BACK_OFFSET);

export const printOptionsSchema = z.object({
  paper: z.enum(['a4', 'letter']).default('a4'),
  inkSaving: z.boolean().default(false),
  /** If false, only fronts print, and a back that holds rules becomes a separate card. */
  duplex: z.boolean().default(true),
  bleed: z.boolean().default(false),
  cropMarks: z.boolean().default(true),
  /** Millimetres to the right and down. */
  backOffset: z.tuple([offset, offset]).default([0, 0]),
  /** The id of the style for cards that have none of their own. */
  style: z.string().optional(),
});
export type PrintOptions = z.infer<typeof printOptionsSchema>;

const id = z.string().min(1).max(200);

const itemSchema = z.object({ kind: id, id });

/** What is left out is as the scenario intends. */
const kitOrderSchema = z.object({
  scenario: id,
  players: z.int().optional(),
  heroes: z.array(id).max(64).optional(),
  difficulty: id.optional(),
});
export type KitOrder = z.infer<typeof kitOrderSchema>;

/** Stands for the folder that the files are saved to, while that is not yet chosen. */
export const CHOSEN_FOLDER = 'file:///CHOSEN-FOLDER';

export const addressSchema = z
  .string()
  .trim()
  .max(2000)
  .regex(
    /^(https?:\/\/[^/?#]+|file:\/\/\/)[^?#]*$/i,
    'Write the address of a folder, such as https://example.org/game.',
  );

export const printRequestSchema = z.object({
  game: id,
  /** Defaults to all. */
  components: z.array(id).max(64).optional(),
  /** Print only these items of the content, and what they need. */
  only: z
    .union([itemSchema.transform((item) => [item]), z.array(itemSchema).min(1).max(500)])
    .optional(),
  /** Print all that one evening needs, in place of the components. */
  kit: kitOrderSchema.optional(),
  /** Print one of each of a deck's first cards, for a quick look. */
  sample: z.boolean().optional(),
  /** Print only what differs from the version of this name. */
  since: id.optional(),
  /** Where Tabletop Simulator will find the folder of files. */
  address: addressSchema.default(CHOSEN_FOLDER),
  formats: z.array(z.enum(FORMATS)).min(1).default(['pdf']),
  options: printOptionsSchema.prefault({}),
});
export type PrintRequest = z.infer<typeof printRequestSchema>;
