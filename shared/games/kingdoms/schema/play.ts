import { z } from 'zod';
import { idSchema } from '#shared/kernel';

export const PLAYERS = { least: 2, most: 4 } as const;
export const LONGEST_NAME = 40;

export const BOT_NAMES = [
  'tactical',
  'expert',
  'random',
  'hordes',
  'shields',
  'bows',
  'hoarder',
] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const setupSchema = z.object({
  players: z
    .array(
      z.object({
        name: z.string().trim().min(1).max(LONGEST_NAME),
        /** Absent for a human player. */
        bot: z.enum(BOT_NAMES).optional(),
      }),
    )
    .min(PLAYERS.least)
    .max(PLAYERS.most),
  /** Defaults to the first ruleset. */
  ruleset: idSchema.optional(),
  /** Overrides the ruleset's survivor formula. */
  formula: idSchema.optional(),
});
export type KingdomsSetup = z.infer<typeof setupSchema>;

const cards = z.array(idSchema).max(400).readonly();
const offer = z.int().min(1);

export const inputSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('upgrade'), creature: idSchema }),
  z.object({ type: z.literal('offer'), to: idSchema, give: cards, take: cards }),
  z.object({ type: z.literal('counter'), offer, give: cards, take: cards }),
  z.object({ type: z.enum(['accept', 'decline', 'withdraw']), offer }),
  z.object({ type: z.literal('ready') }),
  /** An empty list sits the battle out. */
  z.object({ type: z.literal('commit'), cards }),
  /** Takes back `ready` or `commit`, while others have yet to decide. */
  z.object({ type: z.literal('reconsider') }),
]);
export type KingdomsInput = z.infer<typeof inputSchema>;
