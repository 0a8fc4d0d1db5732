import { z } from 'zod';
import { nameSchema } from '#shared/kernel';
import { amountSchema, changeSchema, effectsSchema, references, wordsSchema } from './terms';

/** An achievement is its name. One that is listed twice counts twice. */
export const achievementsSchema = z.array(nameSchema).max(20).optional();

/** What changes the campaign. Checks and perks go to each character. */
export const campaignRewardKeys = {
  /** Divided among the characters. */
  shared_gold: z.int().min(-999).max(999).optional(),
  checks: changeSchema.optional(),
  perks: changeSchema.optional(),
  reputation: changeSchema.optional(),
  prosperity: changeSchema.optional(),
  achievements: achievementsSchema,
  lost_achievements: achievementsSchema,
  unlocks: references('scenarios'),
  blocks: references('scenarios'),
  items: references('items'),
  /** Items that come to the shop. */
  designs: references('items'),
  classes: references('classes'),
  /** Events that are shuffled into their decks. */
  events: references('events'),
  /** One of those marked `random` that the party does not have yet. */
  random: z.enum(['design', 'scenario']).optional(),
  /** Anything else, for the table to apply. */
  text: wordsSchema.optional(),
};

/** Gold and XP go to each character. */
export const rewardSchema = z.object({
  gold: amountSchema.default(0),
  xp: amountSchema.default(0),
  ...campaignRewardKeys,
});
export type Reward = Partial<z.infer<typeof rewardSchema>>;

/** What would go to each character goes to the one who loots it. */
export const treasureSchema = z.object({
  /** Shown before it is looted. */
  name: nameSchema,
  /** It is there each time the scenario is played. Any other is looted once in a campaign. */
  goal: z.boolean().optional(),
  damage: amountSchema.optional(),
  conditions: effectsSchema.optional(),
  coins: amountSchema.optional(),
  reward: rewardSchema.optional(),
});
export type Treasure = z.infer<typeof treasureSchema>;
