import { z } from 'zod';
import { idSchema, titled } from '#shared/kernel';
import { abilityKeys } from './ability';
import { amountSchema, type ATTRIBUTES, gearIdSchema, idOf, statBonusesSchema } from './terms';

export type Attribute = (typeof ATTRIBUTES)[number];

export const ATTRIBUTE_NAMES: Record<Attribute, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  mnd: 'Mind',
  spr: 'Spirit',
};

const score = z.int().min(0).max(99);
export const attributesSchema = z.object({ str: score, dex: score, mnd: score, spr: score });
export type Attributes = z.infer<typeof attributesSchema>;

export const SLOTS = ['weapon', 'off_hand', 'shield', 'armor', 'accessory'] as const;
export type Slot = (typeof SLOTS)[number];

/** Weapon and item ids by slot. `off_hand` holds a second weapon. */
export const gearSchema = z.object({
  weapon: idOf('weapons').optional(),
  off_hand: idOf('weapons').optional(),
  shield: idOf('items').optional(),
  armor: idOf('items').optional(),
  accessory: idOf('items').optional(),
  backpack: z.array(gearIdSchema).max(99).default([]),
});
export type Gear = z.infer<typeof gearSchema>;

/** What a hero has gained in a campaign. Attribute points show in its attributes. */
export const trainingSchema = z.object({
  level: z.int().min(1).max(99),
  specialisation: idSchema.optional(),
});
export type Training = z.infer<typeof trainingSchema>;

/** A hero as a player makes one. `checkBuild` says whether the rules allow it. */
export const buildSchema = z.object({
  name: z.string().trim().max(1000),
  description: titled.description,
  portrait: titled.icon,
  class: idOf('classes'),
  attributes: attributesSchema,
  gear: gearSchema,
  training: trainingSchema.optional(),
});
export type Build = z.infer<typeof buildSchema>;

/** A ready-made hero. */
export const heroSchema = z.object({ id: idSchema, ...buildSchema.shape });
export type ReadyHero = z.infer<typeof heroSchema>;

export const specialisationSchema = z.object({
  ...titled,
  hp: amountSchema.default(0),
  stats: statBonusesSchema.default({}),
  actions: z.array(idOf('actions')).default([]),
  ...abilityKeys,
});
export type Specialisation = z.infer<typeof specialisationSchema>;

export const classSchema = z.object({
  ...titled,
  actions: z.array(idOf('actions')).default([]),
  /** A hero chooses one, at the level that grants it. */
  specialisations: z.array(specialisationSchema).max(8).optional(),
  /** Actions that a hero gains at the level that grants an advanced ability. */
  advanced: z.array(idOf('actions')).optional(),
  ...abilityKeys,
});
export type HeroClass = z.infer<typeof classSchema>;
