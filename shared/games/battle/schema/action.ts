import { z } from 'zod';
import { titled } from '#shared/kernel';
import { cardKeys } from '#shared/print/style';
import { costKeys, optionsSchema } from './ability';
import { effectsSchema } from './effect';
import { testSchema } from './formula';
import { added, amountSchema, cardText, costBeadSchema, spanSchema } from './terms';

/** What a player points at, and what then happens. Actions and consumables share it. */
export const usageKeys = {
  /** `ally` is another hero; `friend` may be the user too. */
  target: z.enum(['none', 'enemy', 'ally', 'friend', 'destination', 'tile']).default('none'),
  /** How far the target may be, if no attack or move among the effects decides that. */
  range: spanSchema.optional(),
  effects: effectsSchema.default([]),
  if: added(testSchema, 'It is refused unless this holds.', 'Only if'),
};
export const usageSchema = z.object(usageKeys);
export type Usage = z.infer<typeof usageSchema>;

export const actionSchema = z.object({
  ...titled,
  wheel_cost: amountSchema,
  /** The beads it spends. */
  beads: z.array(costBeadSchema).max(12).default([]),
  ...costKeys,
  /** Open to every hero, whatever their weapon and class. */
  common: z.boolean().default(false),
  /** Counts as resting: beads may be discarded first, and Healing ground works. */
  rest: z.boolean().default(false),
  /** Handles an item instead of having effects of its own. */
  inventory: z.enum(['swap', 'use', 'drop', 'pick_up']).optional(),
  ...usageKeys,
  options: optionsSchema,
  ...cardText,
  ...cardKeys,
});
export type Action = z.infer<typeof actionSchema>;
