import { z } from 'zod';
import { nameSchema, titled } from '#shared/kernel';
import { statKeys } from './monster';
import { changeSchema, effectsSchema, ELEMENTS, reference, TOP_CHARACTER_LEVEL } from './terms';

export const petSchema = z.object({ name: nameSchema, icon: titled.icon, ...statKeys });
export type Pet = z.infer<typeof petSchema>;

export const classSchema = z.object({
  ...titled,
  /** By level, from 1. Later levels keep the last number. */
  health: z.array(z.int().min(1).max(999)).min(1).max(TOP_CHARACTER_LEVEL),
  /** Offered in place of the standard deck. */
  modifier_deck: reference('modifier_decks').optional(),
  summons: z.array(petSchema).max(20).default([]),
});
export type CharacterClass = z.infer<typeof classSchema>;

const modifierCardSchema = z.object({
  value: z.union([changeSchema, z.enum(['double', 'miss'])]).default(0),
  count: z.int().min(1).max(20).default(1),
  shuffle: z.boolean().optional(),
  rolling: z.boolean().optional(),
  pierce: z.int().min(1).max(99).optional(),
  conditions: effectsSchema.optional(),
  infuse: z.enum(ELEMENTS).optional(),
});
export type ModifierCard = Omit<z.infer<typeof modifierCardSchema>, 'count'>;

export const modifierDeckSchema = z.object({
  ...titled,
  cards: z.array(modifierCardSchema).min(1).max(40),
});

/** A battle goal. `description` says what to do. */
export const goalSchema = z.object({ ...titled, checks: z.int().min(1).max(3).default(1) });
