import { z } from 'zod';
import { idSchema, nameSchema, titled } from '#shared/kernel';
import {
  ABILITIES,
  acSchema,
  bonusSchema,
  diceSchema,
  hpSchema,
  percentSchema,
  pictureSchema,
} from './terms';

const HINDRANCES = ['grappled', 'stunned', 'bleeding', 'chilled', 'blinded'] as const;
const STANCES = ['raging', 'taunting'] as const;
export type Condition = (typeof HINDRANCES)[number] | (typeof STANCES)[number];

/** What heroes' and monsters' attacks have in common. */
const blow = {
  damage: diceSchema,
  blows: z.int().min(1).max(9).default(1).meta({ description: 'Each rolls by itself.' }),
  sweeps: z.boolean().default(false).meta({ description: 'Strikes at every enemy.' }),
  inflicts: z
    .object({
      condition: z.enum(HINDRANCES),
      chance: percentSchema.default(100).meta({ description: 'In percent, on a hit.' }),
    })
    .optional(),
};

const feature = {
  id: idSchema,
  name: nameSchema,
  description: titled.description,
  uses: z.int().min(1).max(99).optional().meta({ description: 'Without it, at will.' }),
  recovers: z.enum(['rest', 'fight']).default('rest'),
};

const featureSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('attack'),
    ...feature,
    ...blow,
    unerring: z.boolean().default(false).meta({ description: 'Hits without a roll.' }),
    needs_opening: z
      .boolean()
      .default(false)
      .meta({ description: 'Only on a monster that was hit this round, or is stunned or blind.' }),
  }),
  z.object({
    type: z.literal('stance'),
    ...feature,
    condition: z.enum(STANCES).meta({ description: 'Taking it up does not end the turn.' }),
  }),
  z.object({ type: z.literal('heal'), ...feature, heals: diceSchema }),
  z.object({ type: z.literal('item'), ...feature }),
  z.object({
    type: z.literal('skill'),
    ...feature,
    ability: z.enum(ABILITIES),
    bonus: bonusSchema.default(0),
  }),
]);
export type Feature = z.infer<typeof featureSchema>;
export type FeatureOf<Type extends Feature['type']> = Extract<Feature, { type: Type }>;

const score = z.int().min(1).max(30).default(10);

export const heroSchema = z.object({
  ...titled,
  calling: z.string().trim().max(80).default('').meta({ description: 'Such as Elf Monk.' }),
  figure: pictureSchema,
  hp: hpSchema,
  ac: acSchema,
  to_hit: bonusSchema.default(4),
  abilities: z.object({
    strength: score,
    dexterity: score,
    constitution: score,
    intelligence: score,
    wisdom: score,
    charisma: score,
  }),
  features: z.array(featureSchema).min(1).max(12),
});
export type Hero = z.infer<typeof heroSchema>;

const attackSchema = z.object({
  name: nameSchema,
  to_hit: bonusSchema.default(0),
  ...blow,
  damage_type: z.string().trim().max(40).default(''),
  per_head: z.boolean().default(false).meta({ description: 'Strikes once for each head left.' }),
  weight: z.int().min(1).max(99).default(1).meta({ description: 'How often it is chosen.' }),
});
export type Attack = z.infer<typeof attackSchema>;
export type Blow = Pick<Attack, 'name' | keyof typeof blow>;

export const monsterSchema = z.object({
  ...titled,
  figure: pictureSchema,
  hp: hpSchema,
  ac: acSchema,
  xp: z.int().min(0).max(99_999).default(0).meta({ title: 'XP' }),
  heads: z.int().min(1).max(9).default(1).meta({ description: 'Each is a share of its health.' }),
  regrows: z
    .int()
    .min(0)
    .max(999)
    .default(0)
    .meta({ description: 'Hit points healed as its turn begins, unless it is chilled.' }),
  prey: z.enum(['any', 'weakest']).default('any'),
  attacks: z.array(attackSchema).min(1).max(9),
});
export type Monster = z.infer<typeof monsterSchema>;
