import { z } from 'zod';
import { idSchema, nameSchema, titled } from '#shared/kernel';
import { effectsSchema } from './effect';
import { amountSchema, idOf, SIDES } from './terms';

export const terrainSchema = z.object({
  ...titled,
  category: z.enum(['movement', 'sight', 'hazard', 'tactical']),
  /** What it costs to enter. The dearest terrain of a tile counts. */
  cost: z.int().min(1).max(9).default(1),
  impassable: z.boolean().default(false),
  slippery: z.boolean().default(false),
  /** Cannot be walked into; a creature forced in is defeated. */
  pit: z.boolean().default(false),
  /** Nobody passes an ally who stands here. */
  narrow: z.boolean().default(false),
  blocks_sight: z.boolean().default(false),
  /** Blocks ranged sight within 45 degrees of the side it faces. */
  faces: z.boolean().default(false),
  /** For a target that stands in it or behind it. */
  evasion: amountSchema.default(0),
  /** For ranged attacks made from it. */
  ranged_agility: amountSchema.default(0),
  /** Against ranged attacks, for whoever stands on it. */
  ranged_guard: amountSchema.default(0),
  /** Paths avoid it where they can. */
  dangerous: z.boolean().default(false),
  triggers: z.array(z.enum(['enter', 'turn_start', 'rest'])).default([]),
  /** `once` removes it when it fires. `per_creature` and `per_hero` count each trigger apart. */
  uses: z.enum(['always', 'once', 'per_creature', 'per_hero']).default('always'),
  /** What a trigger does. A map picks one by id with `effect`; the first is the default. */
  variants: z
    .array(z.object({ id: idSchema, name: nameSchema, effects: effectsSchema }))
    .default([]),
});
export type Terrain = z.infer<typeof terrainSchema>;

/** One terrain on one tile, with its settings. */
export const pieceSchema = z.object({
  id: idOf('terrain'),
  effect: idSchema.optional(),
  facing: z.enum(SIDES).optional(),
});
export type Piece = z.infer<typeof pieceSchema>;
