import { z } from 'zod';
import { idSchema } from '#shared/kernel';
import { characterLevelSchema, PARTY, RESULTS, scenarioLevelSchema } from './terms';

const tally = z.int().min(0);
const named = { seat: idSchema, name: z.string().min(1) };

/** A character as the campaign knows it. */
const characterSchema = z.object({
  ...named,
  class: idSchema,
  level: characterLevelSchema,
  gold: tally,
  xp: tally,
  checks: tally,
  /** Its modifier cards are drawn here, not at the table. */
  usesDeck: z.boolean(),
});
export type Character = z.infer<typeof characterSchema>;

/** An event that was drawn, and the option that was chosen. */
const encounterSchema = z.object({ event: idSchema, option: tally.nullable() });
export type Encounter = z.infer<typeof encounterSchema>;

const earningsSchema = z.object({
  ...named,
  coins: tally,
  gold: tally,
  xp: tally,
  bonusXp: tally,
  goal: idSchema.nullable(),
  checks: tally,
  exhausted: z.boolean(),
});
export type Earnings = z.infer<typeof earningsSchema>;

/** A scenario that has been played. */
const scenarioRecordSchema = z.object({
  scenario: idSchema,
  level: scenarioLevelSchema,
  result: z.enum(RESULTS),
  rounds: tally,
  encounters: z.array(encounterSchema),
  earnings: z.array(earningsSchema),
});
export type ScenarioRecord = z.infer<typeof scenarioRecordSchema>;

export const setupSchema = z.object({
  characters: z.int().min(PARTY.min).max(PARTY.max),
  /** Without it, the first. */
  ruleset: idSchema.optional(),
  /** A campaign so far, which goes on with other content. */
  carried: z
    .object({
      characters: z.array(characterSchema),
      reputation: z.int(),
      chronicle: z.array(scenarioRecordSchema),
      /** Whether each event that it knew is in its deck. */
      events: z.array(z.object({ id: idSchema, stocked: z.boolean() })),
    })
    .optional(),
});
export type CompanionSetup = z.infer<typeof setupSchema>;
