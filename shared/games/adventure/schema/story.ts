import { z } from 'zod';
import { idSchema, nameSchema, titled } from '#shared/kernel';
import { diceSchema, LIMITS, pictureSchema, referenceTo } from './terms';

const flags = z.array(idSchema).max(20).default([]);
const items = z.array(referenceTo('items')).max(20).default([]);
const prose = z.string().trim().max(2000);

/** A condition: every flag of `if` is set, and none of `unless`. */
const gate = { if: flags, unless: flags };
export type Gate = z.infer<z.ZodObject<typeof gate>>;

const lineSchema = z.object({
  speaker: z.string().trim().max(60).optional(),
  text: prose.meta({ examples: [''] }),
  ...gate,
});

/** Text to show, and its effects on the party. */
const passage = {
  lines: z.array(lineSchema).max(LIMITS.lines).default([]),
  sets: flags,
  gives: items,
  takes: items,
  xp: z.int().min(0).max(99_999).default(0).meta({ title: 'XP' }),
  hurts: diceSchema.optional(),
  heals: diceSchema.optional(),
  rests: z.boolean().default(false),
};
export type Passage = z.infer<z.ZodObject<typeof passage>>;

/** Without `to`, the party stays at the event. */
export const branchSchema = z.object({ to: idSchema.optional(), ...passage });
export type Branch = z.infer<typeof branchSchema>;

/** A hint to the player of what the choice does. */
export const CHOICE_KINDS = ['go', 'look', 'talk', 'rest', 'fight'] as const;
export type ChoiceKind = (typeof CHOICE_KINDS)[number];

export const choiceSchema = z.object({
  text: z
    .string()
    .trim()
    .min(1)
    .max(120)
    .meta({ examples: ['Go on'] }),
  kind: z.enum(CHOICE_KINDS).default('go'),
  feature: idSchema.optional(),
  result: branchSchema,
  check: z
    .object({ difficulty: z.int().min(1).max(40).default(12), failure: branchSchema })
    .optional(),
  once: z.boolean().default(false),
  item: referenceTo('items').optional(),
  ...gate,
});
export type Choice = z.infer<typeof choiceSchema>;

const foeSchema = z.object({
  monster: referenceTo('monsters'),
  wounds: z.int().min(0).max(998).default(0),
  ...gate,
});

export const OPENINGS = ['even', 'ambush', 'surprise'] as const;
export type Opening = (typeof OPENINGS)[number];

export const encounterSchema = z.object({
  foes: z.array(foeSchema).min(1).max(12),
  /** In an ambush the monsters strike first. Taken by surprise, they begin stunned. */
  opening: z.enum(OPENINGS).default('even'),
  /** Any of these makes an ambush an even fight. */
  warned_by: flags,
  victory: branchSchema,
});
export type Encounter = z.infer<typeof encounterSchema>;

export const ENDINGS = ['success', 'failure'] as const;
export type Ending = (typeof ENDINGS)[number];

export const storyEventSchema = z.object({
  id: idSchema,
  name: nameSchema,
  image: pictureSchema.default(''),
  figure: pictureSchema.optional(),
  ...passage,
  /** Shown in place of the passage on later visits. */
  again: prose.optional(),
  choices: z.array(choiceSchema).max(LIMITS.choices).default([]),
  encounter: encounterSchema.optional(),
  ending: z.enum(ENDINGS).optional(),
  /** Where the editor shows its card. */
  at: z.tuple([z.number(), z.number()]).readonly().optional(),
});
export type StoryEvent = z.infer<typeof storyEventSchema>;

export const storySchema = z.object({
  ...titled,
  ruleset: referenceTo('rulesets'),
  party: z.array(referenceTo('heroes')).min(1).max(LIMITS.party),
  start: idSchema,
  /** The event that the party goes to after losing a fight. */
  defeat: idSchema,
  events: z.array(storyEventSchema).min(1).max(LIMITS.events),
});
export type Story = z.infer<typeof storySchema>;
