import { z } from 'zod';
import { nameSchema, titled } from '#shared/kernel';
import { testSchema } from './formula';
import { hpSchema } from './monster';
import {
  added,
  amountSchema,
  byDifficulty,
  campaignOnly,
  cardText,
  facingSchema,
  idOf,
  LIMITS,
  pointSchema,
  scalesWithParty,
  statBonusesSchema,
} from './terms';

/** The boss is a battle's first monster that is no ally of the heroes. */
export const goalSchema = z.object({
  kind: z.enum(['defeat_boss', 'defeat_all', 'survive', 'reach', 'protect', 'custom']),
  /** For `survive`. */
  rotations: z.int().min(1).max(99).optional(),
  /** For `reach`: one hero must end a turn on it. */
  tile: pointSchema.optional(),
  /** For `protect`: it stays where it is, and must outlive the boss. */
  ward: z.object({ name: nameSchema, icon: titled.icon, hp: hpSchema, at: pointSchema }).optional(),
  win: added(testSchema, 'For `custom`: the heroes win if this holds after a turn.'),
  lose: added(testSchema, 'For `custom`: the heroes lose if this holds after a turn.'),
  ...cardText,
});
export type Goal = z.infer<typeof goalSchema>;

const placements = z
  .array(z.object({ monster: idOf('monsters'), at: pointSchema.optional(), facing: facingSchema }))
  .max(LIMITS.creatures);

/** What changes when a party has this many heroes. */
export const partySizeSchema = z.object({
  heroes: z.int().min(1).max(LIMITS.creatures),
  boss_hp: hpSchema.optional(),
  /** Added to the boss's stats in every phase. */
  boss_stats: statBonusesSchema.default({}),
  /** The boss begins with these. One without `turns` lasts the whole battle. */
  boss_conditions: z.array(idOf('conditions')).max(8).default([]),
  /** Added to each hero's HP. */
  hero_hp: amountSchema.default(0),
  /** More monsters. */
  monsters: placements.default([]),
});
export type PartySize = z.infer<typeof partySizeSchema>;

const scenarioChangeSchema = z.object({
  hero_hp: amountSchema
    .optional()
    .meta({ description: "Added to each hero's HP, in place of what the rules add." }),
  monsters: placements.optional().meta({ title: 'More monsters' }),
  goal: goalSchema.optional().meta({ title: 'Another goal' }),
  ...cardText,
});

export const scenarioSchema = z.object({
  ...titled,
  /** The one idea that a party needs, shown at set-up. */
  advice: titled.description,
  tutorial: z.boolean().default(false),
  map: idOf('maps'),
  monsters: placements.min(1),
  goal: goalSchema.default({ kind: 'defeat_boss' }),
  /** Ready-made heroes: a party of N is the first N. */
  party: z.array(idOf('heroes')).min(1),
  /** How many of them the scenario is meant for. */
  intended_heroes: z.int().min(1).default(2),
  ...scalesWithParty,
  party_sizes: z.array(partySizeSchema).default([]),
  difficulty: byDifficulty(scenarioChangeSchema),
  ...campaignOnly,
});
export type Scenario = z.infer<typeof scenarioSchema>;
