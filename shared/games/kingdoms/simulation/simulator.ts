import { z } from 'zod';
import { idSchema } from '#shared/kernel';
import type { Simulator } from '#shared/simulation/experiment';
import type { KingdomsTypes } from '../events';
import { createKingdoms, kingdomsModule } from '../game';
import { CRESTS } from '../crests';
import { indexVariant } from '../content-index';
import { BOT_NAMES, PLAYERS, type KingdomsContent } from '../schema';
import { collectStats } from './stats';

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

export const kingdomsSimulator: Simulator<KingdomsTypes, KingdomsContent, Plan> = {
  module: kingdomsModule,
  planSchema,
  prepare(content, { players, bot, rival = bot, ...variant }) {
    const rules = indexVariant(content, variant);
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
      trial: (_seed, count, detailed) => ({
        setup,
        botFor: (seat) => game.seating!.botFor!(setup, seat)!,
        ...collectStats(rules, count, detailed),
      }),
      listRows: (count) => rules.upgrades.forEach(({ id }) => count('built', id, 0)),
    };
  },
};
