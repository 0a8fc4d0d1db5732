import { z } from 'zod';
import { idSchema, type Laboratory } from '../../../kernel';
import type { KingdomsTypes } from '../events';
import { createKingdoms, kingdomsModule } from '../game';
import { CRESTS } from '../crests';
import { openRulebook } from '../rulebook';
import { BOT_NAMES, PLAYERS, type KingdomsContent } from '../schema';
import { takeCensus } from './census';

const planSchema = z.object({
  players: z.int().min(PLAYERS.least).max(PLAYERS.most).default(PLAYERS.least),
  /** In the first seat. */
  bot: z.enum(BOT_NAMES).default('tactical'),
  /** In the other seats; by default the same. */
  rival: z.enum(BOT_NAMES).optional(),
  ruleset: idSchema.optional(),
  formula: idSchema.optional(),
});
type Plan = z.infer<typeof planSchema>;

/** Many times what the longest ruleset needs. */
const MAX_INPUTS = 20_000;

export const kingdomsLaboratory: Laboratory<KingdomsTypes, KingdomsContent, Plan> = {
  module: kingdomsModule,
  planSchema,
  endings: ['won', 'shared'],
  prepare(content, { players, bot, rival = bot, ...variant }) {
    const rules = openRulebook(content, variant);
    if ('reason' in rules) return rules;
    const game = createKingdoms(content);
    const setup = {
      ...rules.variant,
      players: CRESTS.slice(0, players).map(({ name }, at) => ({ name, bot: at ? rival : bot })),
    };
    return {
      game,
      content,
      maxInputs: MAX_INPUTS,
      trial: (_seed, count) => ({
        setup,
        botFor: (seat) => game.seating!.botFor!(setup, seat)!,
        ...takeCensus(rules, count),
      }),
    };
  },
};
