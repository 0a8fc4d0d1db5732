import { z } from 'zod';
import { titled } from '#shared/kernel';
import { triggerKeys } from './ability';
import {
  added,
  amountSchema,
  bonusSchema,
  cardText,
  LIMITS,
  statBonusesSchema,
  takesSchema,
} from './terms';

export const conditionSchema = z.object({
  ...titled,
  /** A boon helps its bearer, and cannot be taken up again while it lasts. */
  boon: z.boolean().default(false),
  /** In the bearer's own turns. Without it, it lasts until it is spent or cured. */
  turns: z.int().min(1).max(99).optional(),
  counts_down: z.enum(['turn_start', 'turn_end']).default('turn_end'),
  /** Ends once the bearer has made an attack, or been the target of one. */
  spent_by: z.enum(['attacking', 'being_attacked']).optional(),
  /** The bearer's turn is skipped, at this wheel cost. */
  skips_turn: amountSchema.optional(),
  /** Taken as each of the bearer's turns begins. */
  damage: amountSchema.default(0),
  /** Added to the wheel cost of the bearer's turns. */
  wheel_cost: bonusSchema.default(0),
  blocks_healing: z.boolean().default(false),
  /** Takes this much off the next damage of any kind, and ends. */
  prevents: amountSchema.default(0),
  /** Monsters go for the bearer before anyone else. */
  taunts: z.boolean().default(false),
  stats: statBonusesSchema.default({}),
  stacks: added(
    z.int().min(1).max(LIMITS.stacks),
    'It piles up to this many. Its stats, damage and wheel cost count for each.',
    'Stacks up to',
  ),
  takes: takesSchema,
  ...triggerKeys,
  ...cardText,
});
export type Condition = z.infer<typeof conditionSchema>;
