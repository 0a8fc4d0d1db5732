import { z } from 'zod';
import { nameSchema, titled } from '#shared/kernel';
import { actionSchema, specialSchema } from './action';
import { quantityOf, quantitySchema } from './formula';
import {
  effectsSchema,
  IMMUNITIES,
  initiativeSchema,
  reference,
  scenarioLevelSchema,
} from './terms';

const quantity = quantitySchema.optional();

/** The numbers of a monster or of a character's summon. A range of 0 is melee. */
export const statKeys = {
  health: quantitySchema,
  move: quantityOf('X').optional(),
  attack: quantityOf('X').optional(),
  range: quantity,
  targets: quantity,
  shield: quantity,
  retaliate: quantity,
  retaliate_range: quantity,
  pierce: quantity,
  /** What each of its attacks gives. */
  conditions: effectsSchema.optional(),
  immunities: z.array(z.enum(IMMUNITIES)).optional(),
  /** All its attacks have advantage. */
  advantage: z.boolean().optional(),
  flying: z.boolean().optional(),
  /** Other passive traits, as text. */
  traits: z.array(z.string().trim().min(1).max(400)).max(12).optional(),
  /** Shown as a reminder when the figure dies. */
  on_death: z.string().trim().max(400).optional(),
};

const statLineSchema = z.object({
  ...statKeys,
  specials: z.array(specialSchema).max(9).optional(),
});
export type StatLine = z.infer<typeof statLineSchema>;
const changesSchema = statLineSchema.partial();

export const monsterSchema = z.object({
  ...titled,
  /** A boss uses the `normal` numbers. */
  boss: z.boolean().default(false),
  standees: z.int().min(1).max(20).default(6),
  /** It is played with that monster's standees, so the two share their numbers. */
  standees_of: reference('monsters').optional(),
  deck: reference('ability_decks'),
  /** The base stats, for every level. */
  normal: statLineSchema,
  /** Overrides for elites. */
  elite: changesSchema.default({}),
  /** Overrides for single levels. */
  levels: z
    .array(
      z.object({
        level: scenarioLevelSchema,
        normal: changesSchema.default({}),
        elite: changesSchema.default({}),
      }),
    )
    .max(8)
    .default([]),
});
export type Monster = z.infer<typeof monsterSchema>;

const abilityCardSchema = z.object({
  name: nameSchema.optional(),
  initiative: initiativeSchema,
  shuffle: z.boolean().default(false),
  actions: z.array(actionSchema).max(12).default([]),
});
export type AbilityCard = z.infer<typeof abilityCardSchema>;

/** Several monster types may name one deck; each draws from a copy of its own. */
export const abilityDeckSchema = z.object({
  ...titled,
  cards: z.array(abilityCardSchema).min(1).max(40),
});
export type AbilityDeck = z.infer<typeof abilityDeckSchema>;
