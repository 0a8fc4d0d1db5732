import { z } from 'zod';
import { idSchema, titled } from './terms';

export const ATTRIBUTES = ['str', 'dex', 'mnd', 'spr'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

const score = z.int().min(0).max(99);
export const attributesSchema = z.object({ str: score, dex: score, mnd: score, spr: score });
export type Attributes = z.infer<typeof attributesSchema>;

export const SLOTS = ['weapon', 'off_hand', 'shield', 'armor', 'accessory'] as const;
export type Slot = (typeof SLOTS)[number];

/** Weapon and item ids by slot. `off_hand` holds a second weapon. */
export const gearSchema = z.object({
  weapon: idSchema.optional(),
  off_hand: idSchema.optional(),
  shield: idSchema.optional(),
  armor: idSchema.optional(),
  accessory: idSchema.optional(),
  backpack: z.array(idSchema).max(99).default([]),
});
export type Gear = z.infer<typeof gearSchema>;

/** A hero as a player makes one. `checkBuild` says whether the rules allow it. */
export const buildSchema = z.object({
  name: z.string().trim().max(1000),
  description: titled.description,
  portrait: titled.icon,
  class: idSchema,
  attributes: attributesSchema,
  gear: gearSchema,
});
export type Build = z.infer<typeof buildSchema>;

/** A ready-made hero. */
export const heroSchema = z.object({ id: idSchema, ...buildSchema.shape });
export type ReadyHero = z.infer<typeof heroSchema>;

export const classSchema = z.object({ ...titled, actions: z.array(idSchema).default([]) });
export type HeroClass = z.infer<typeof classSchema>;
