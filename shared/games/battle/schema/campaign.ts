import { z } from 'zod';
import { nameSchema, titled } from '#shared/kernel';
import { goldSchema, questKeys } from './quest';
import { gearIdSchema, idOf } from './terms';

const prose = titled.description;

export const campaignBattleSchema = z.object({
  scenario: idOf('scenarios'),
  /** By default the scenario's. */
  name: nameSchema.optional(),
  /** Read before the battle. An empty line begins a new paragraph. */
  briefing: prose,
  /** Read after a victory. */
  aftermath: prose,
  /** For each hero. */
  xp: z.int().min(0).max(99_999).default(0),
  /** For the party. */
  gold: goldSchema.default(0),
  /** Weapons and items that a victory brings. */
  loot: z.array(gearIdSchema).max(16).default([]),
  /** It follows straight on from the battle before, so the party cannot rest. */
  linked: z.boolean().default(false),
  ...questKeys,
});
export type CampaignBattle = z.infer<typeof campaignBattleSchema>;

export const chapterSchema = z.object({
  name: nameSchema,
  description: prose,
  /** Weapons and items that are on sale from this chapter on. */
  shop: z.array(gearIdSchema).max(99).default([]),
  battles: z.array(campaignBattleSchema).max(30).default([]),
});
export type Chapter = z.infer<typeof chapterSchema>;

export const campaignSchema = z.object({
  ...titled,
  /** Read when the last battle is won. */
  epilogue: prose,
  starting_gold: goldSchema.default(0),
  /** Paid with a victory that a wounded party won without resting first. */
  press_on_gold: goldSchema.default(0),
  chapters: z.array(chapterSchema).max(20).default([]),
});
export type Campaign = z.infer<typeof campaignSchema>;
