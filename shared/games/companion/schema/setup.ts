import { z } from 'zod';
import { idSchema } from '#shared/kernel';
import { characterLevelSchema, PARTY, RESULTS, scenarioLevelSchema } from './terms';

const tally = z.int().min(0);
const named = { seat: idSchema, name: z.string().min(1) };

/** A character's persistent campaign data. */
const characterSchema = z.object({
  ...named,
  class: idSchema,
  level: characterLevelSchema,
  gold: tally,
  xp: tally,
  checks: tally,
  /** Whether the app draws its modifier cards, in place of a physical deck. */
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
  /** Defaults to the first ruleset. */
  ruleset: idSchema.optional(),
  /** The progress of a campaign that continues with newer content. */
  carried: z
    .object({
      characters: z.array(characterSchema),
      reputation: z.int(),
      chronicle: z.array(scenarioRecordSchema),
      /** For each event of the old content, whether it is in its deck. */
      events: z.array(z.object({ id: idSchema, stocked: z.boolean() })),
    })
    .optional(),
});
export type CompanionSetup = z.infer<typeof setupSchema>;
