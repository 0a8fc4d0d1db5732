import { z } from 'zod';
import { nameSchema, titled } from '#shared/kernel';
import { statKeys } from './monster';
import {
  amountSchema,
  changeSchema,
  editionKey,
  effectsSchema,
  ELEMENTS,
  reference,
  references,
  TOP_CHARACTER_LEVEL,
  wordsSchema,
} from './terms';

export const petSchema = z.object({ name: nameSchema, icon: titled.icon, ...statKeys });
export type Pet = z.infer<typeof petSchema>;

const modifierCardSchema = z.object({
  value: z.union([changeSchema, z.enum(['double', 'miss'])]).default(0),
  count: z.int().min(1).max(20).default(1),
  shuffle: z.boolean().optional(),
  rolling: z.boolean().optional(),
  pierce: z.int().min(1).max(99).optional(),
  conditions: effectsSchema.optional(),
  infuse: z.enum(ELEMENTS).optional(),
  /** What else it does, for the table to resolve. */
  text: wordsSchema.optional(),
});
export type ModifierCard = Omit<z.infer<typeof modifierCardSchema>, 'count'>;

export const modifierDeckSchema = z.object({
  ...titled,
  cards: z.array(modifierCardSchema).min(1).max(40),
});

const perkSchema = z.object({
  /** How often it can be taken. */
  times: z.int().min(1).max(9).default(1),
  remove: z.array(modifierCardSchema).max(10).optional(),
  add: z.array(modifierCardSchema).max(10).optional(),
  /** Spares the character a scenario's penalties, or the −1 cards of its items. */
  ignores: z.enum(['scenario', 'items']).optional(),
  text: wordsSchema.optional(),
});
export type Perk = z.infer<typeof perkSchema>;

export const classSchema = z.object({
  ...titled,
  ...editionKey,
  /** By level, from 1. Later levels keep the last number. */
  health: z.array(z.int().min(1).max(999)).min(1).max(TOP_CHARACTER_LEVEL),
  /** Offered in place of the standard deck. */
  modifier_deck: reference('modifier_decks').optional(),
  summons: z.array(petSchema).max(20).default([]),
  perks: z.array(perkSchema).max(40).optional(),
  /** Marked as locked until a reward opens it. */
  locked: z.boolean().optional(),
  /** Events that join their decks when it is unlocked, and when its first character retires. */
  unlock_events: references('events'),
  retire_events: references('events'),
});
export type CharacterClass = z.infer<typeof classSchema>;

const ITEM_SLOTS = ['head', 'body', 'legs', 'one-hand', 'two-hands', 'small'] as const;

/** `description` says what it does. */
export const itemSchema = z.object({
  ...titled,
  ...editionKey,
  slot: z.enum(ITEM_SLOTS).default('small'),
  cost: amountSchema.default(10),
  copies: z.int().min(1).max(20).default(2),
  /** The prosperity level that brings it to the shop. Without one, only a reward does. */
  prosperity: z.int().min(1).max(20).optional(),
  /** A random design may be this one. */
  random: z.boolean().optional(),
  /** A spent item returns with a long rest, and a consumed one in the next scenario. */
  use: z.enum(['spent', 'consumed']).optional(),
  /** The −1 cards that it adds to its owner's deck. */
  minus_ones: z.int().min(1).max(20).optional(),
  summon: petSchema.optional(),
});
export type ShopItem = z.infer<typeof itemSchema>;

/** A battle goal. `description` says what to do. */
export const goalSchema = z.object({
  ...titled,
  ...editionKey,
  checks: z.int().min(1).max(3).default(1),
});
