import { z } from 'zod';
import { idSchema } from '#shared/kernel';
import { packSchema } from './content';
import { buildSchema } from './hero';
import { aimKeys, beadListSchema, reactionIdSchema } from './input';
import { layoutSchema } from './map';
import { identifiedMonsterSchema } from './monster';
import { heroSetupSchema, monsterSetupSchema, setupSchema } from './setup';
import { added, difficultySchema, idOf, LIMITS } from './terms';

const stepSchema = z.object({
  actor: idSchema,
  action: idOf('actions').optional(),
  reaction: reactionIdSchema.optional(),
  always: z.boolean().optional(),
  ...aimKeys,
  /** Answers a draw with `keep`: as a step of its own, or on the step that draws. */
  keep: beadListSchema.optional(),
});
export type SituationStep = z.infer<typeof stepSchema>;

/** A position, some moves, and what should follow. */
export const situationSchema = z.object({
  game: z.literal('battle').default('battle'),
  name: z.string().optional(),
  seed: z.int().default(1),
  content: added(packSchema, 'A pack in place, laid over the other content.'),
  /** A map's id, or a layout in place. */
  map: z.union([idOf('maps'), layoutSchema]),
  heroes: z
    .array(heroSetupSchema.extend({ build: z.union([idOf('heroes'), buildSchema]).optional() }))
    .min(1)
    .max(LIMITS.creatures),
  monsters: z
    .array(
      monsterSetupSchema.extend({ monster: z.union([idOf('monsters'), identifiedMonsterSchema]) }),
    )
    .max(LIMITS.creatures)
    .default([]),
  goal: setupSchema.shape.goal,
  house_rules: setupSchema.shape.house_rules,
  difficulty: added(difficultySchema, 'The level at which its monsters play.'),
  steps: z.array(stepSchema).max(10_000).default([]),
  expect: z.record(z.string(), z.unknown()).default({}),
});
export type Situation = z.infer<typeof situationSchema>;
