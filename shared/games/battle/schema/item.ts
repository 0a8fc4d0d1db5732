import { z } from 'zod';
import { titled } from '#shared/kernel';
import { cardKeys } from '#shared/print/style';
import { abilityKeys, optionsSchema, spendsSchema } from './ability';
import { usageKeys } from './action';
import { attackSchema } from './effect';
import { testSchema } from './formula';
import { added, amountSchema, campaignOnly, idOf, statBonusesSchema } from './terms';

export const WEAPON_FAMILIES = ['light', 'heavy', 'defensive', 'ranged', 'magical'] as const;

/** In gold. Without it, the rules' usual price. */
const price = z.int().min(0).max(99_999).optional();

export const weaponSchema = z.object({
  ...titled,
  family: z.enum(WEAPON_FAMILIES),
  hands: z.int().min(1).max(2).default(1),
  attack: attackSchema,
  /** Replaces the wheel cost of the plain Attack. */
  wheel_cost: amountSchema.optional(),
  /** Count only in the main hand. */
  stats: statBonusesSchema.default({}),
  /** Its special actions, in either hand. */
  actions: z.array(idOf('actions')).default([]),
  if: added(testSchema, 'No attack can be made with it unless this holds.', 'Only if'),
  spends: spendsSchema,
  options: optionsSchema,
  ...abilityKeys,
  price,
  ...campaignOnly,
  ...cardKeys,
});
export type Weapon = z.infer<typeof weaponSchema>;

export const itemSchema = z.object({
  ...titled,
  kind: z.enum(['armor', 'shield', 'accessory', 'consumable']),
  stats: statBonusesSchema.default({}),
  /** More beads in the opening hand. */
  opening_beads: amountSchema.default(0),
  /** A shield that leaves room for an off-hand weapon. */
  shares_hand: z.boolean().default(false),
  /** Guard against ranged attacks for adjacent allies. It counts as cover. */
  covers_allies: amountSchema.default(0),
  ...usageKeys,
  actions: added(z.array(idOf('actions')), 'Actions that it gives while it is worn.'),
  ...abilityKeys,
  price,
  ...campaignOnly,
  ...cardKeys,
});
export type Item = z.infer<typeof itemSchema>;
