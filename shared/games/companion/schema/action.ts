import { z } from 'zod';
import { quantityOf } from './formula';
import {
  changeSchema,
  effectsSchema,
  elementChoicesSchema,
  placeKeys,
  wordsSchema as words,
} from './terms';

const quantitySchema = quantityOf('X');
const reach = z.int().min(0).max(99);
/** Rows of hexes parted by `/`: `@` the attacker, `o` a target, `.` neither. Even rows are indented. */
const area = z
  .string()
  .trim()
  .regex(/^[.o@]{0,12}(?:\/[.o@]{0,12}){0,11}$/, {
    error: 'an area is up to 12 rows of `o`, `@` and `.`, parted by `/`, such as `.o/@o`',
  })
  .optional();
/** Text for what the players resolve themselves. */
const note = { text: words.optional() };

/** What an action gains if the monster type consumes these elements. */
const bonusSchema = z.object({
  consume: elementChoicesSchema,
  value: changeSchema.optional(),
  range: changeSchema.optional(),
  targets: changeSchema.optional(),
  pierce: reach.optional(),
  push: reach.optional(),
  pull: reach.optional(),
  area,
  conditions: effectsSchema.optional(),
  ...note,
});
export type Bonus = z.infer<typeof bonusSchema>;

const extras = { ...note, bonuses: z.array(bonusSchema).max(6).optional() };

/** `value` is added to the monster's own, unless it is `fixed`. */
const relative = { value: quantitySchema.default(0), fixed: z.boolean().optional() };

/** Effects on `self` are automatic; otherwise the players pick the figures. */
const recipients = {
  who: z.enum(['self', 'allies', 'enemies']).default('self'),
  range: reach.optional(),
};

const plainActions = [
  z.object({ action: z.literal('move'), ...relative, jump: z.boolean().optional(), ...extras }),
  z.object({
    action: z.literal('attack'),
    ...relative,
    /** Replaces the monster's own range. */
    range: reach.optional(),
    /** Is added to the monster's own range. */
    range_change: changeSchema.optional(),
    targets: reach.optional(),
    pierce: reach.optional(),
    push: reach.optional(),
    pull: reach.optional(),
    area,
    conditions: effectsSchema.optional(),
    ...extras,
  }),
  z.object({ action: z.literal('heal'), value: quantitySchema, ...recipients, ...extras }),
  /** Direct damage: no modifier card is drawn, and Shield does not count. */
  z.object({ action: z.literal('damage'), value: quantitySchema, ...recipients, ...extras }),
  z.object({ action: z.literal('apply'), conditions: effectsSchema, ...recipients, ...extras }),
  /** Shield and Retaliate last from the figure's turn to the end of the round. */
  z.object({ action: z.literal('shield'), value: quantitySchema, ...extras }),
  z.object({
    action: z.literal('retaliate'),
    value: quantitySchema,
    range: reach.optional(),
    ...extras,
  }),
  z.object({ action: z.literal('infuse'), elements: elementChoicesSchema, ...note }),
  z.object({ action: z.literal('push'), value: quantitySchema, range: reach.optional(), ...note }),
  z.object({ action: z.literal('pull'), value: quantitySchema, range: reach.optional(), ...note }),
  z.object({
    action: z.literal('summon'),
    ...placeKeys,
    /** What it arrives with, up to its full health. H and HP are the summoner's. */
    health: quantityOf('H', 'HP').optional(),
    ...note,
  }),
  /** A step that happens on the board alone: loot, lay a trap. */
  z.object({ action: z.literal('other'), text: words.min(1) }),
  /** A passive effect for the whole round, such as what happens on death. */
  z.object({ action: z.literal('trait'), text: words.min(1) }),
] as const;

export const plainActionSchema = z.discriminatedUnion('action', plainActions);
export type PlainAction = z.infer<typeof plainActionSchema>;

/** Actions that happen only if the elements are there to be consumed. */
const consumeSchema = z.object({
  action: z.literal('consume'),
  elements: elementChoicesSchema,
  actions: z.array(plainActionSchema).min(1).max(12),
});

export const specialSchema = z.object({
  name: words.optional(),
  actions: z.array(z.discriminatedUnion('action', [...plainActions, consumeSchema])).max(12),
});

export const actionSchema = z.discriminatedUnion('action', [
  ...plainActions,
  consumeSchema,
  /** One of the monster's own `specials`, counted from 1. */
  z.object({ action: z.literal('special'), number: z.int().min(1).max(9) }),
]);
export type Action = z.infer<typeof actionSchema>;
