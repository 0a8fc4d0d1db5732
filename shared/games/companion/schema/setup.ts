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
  /** Indices into its class's perks, once for each time that one was taken. */
  perks: z.array(tally).optional(),
  /** Perks from rewards, and from those who retired before it. */
  extraPerks: tally.optional(),
  items: z.array(idSchema).optional(),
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

const ids = z.array(idSchema);

/** What the party has gained, besides reputation and its characters' own. */
const progressSchema = z.object({
  prosperity: tally,
  achievements: z.array(z.string()),
  unlocked: ids,
  blocked: ids,
  classes: ids,
  /** Items that are in the shop whatever the prosperity. */
  designs: ids,
  /** Items that the party has won, until a character takes them. */
  stash: ids,
  /** The keys of the treasures that are gone. */
  treasures: z.array(z.string()),
  /** Characters that are not in the party now. `seat` is the last that they had. */
  bench: z.array(characterSchema),
  retired: z.array(z.object({ ...named, class: idSchema, level: characterLevelSchema })),
});
export type Progress = z.infer<typeof progressSchema>;

export const setupSchema = z.object({
  characters: z.int().min(PARTY.min).max(PARTY.max),
  /** Defaults to the first ruleset. */
  ruleset: idSchema.optional(),
  /** By default all. The empty name stands for content without an edition. */
  editions: z.array(z.string().max(120)).max(40).optional(),
  /** The progress of a campaign that continues with newer content. */
  carried: z
    .object({
      characters: z.array(characterSchema),
      reputation: z.int(),
      chronicle: z.array(scenarioRecordSchema),
      progress: progressSchema.optional(),
      /** For each event of the old content, whether it is in its deck. */
      events: z.array(z.object({ id: idSchema, stocked: z.boolean() })),
    })
    .optional(),
});
export type CompanionSetup = z.infer<typeof setupSchema>;
