import { z } from 'zod';
import { idSchema } from '#shared/kernel';
import { stackCountsSchema } from './ability';
import { SLOTS } from './hero';
import { REACTIONS } from './monster';
import { beadSchema, gearIdSchema, LIMITS, pointSchema } from './terms';

export const beadListSchema = z.array(beadSchema).max(LIMITS.beads);

/** How a cost is paid: the beads, and the stacks too where the beads do not settle it. */
const paySchema = z.union([
  beadListSchema,
  z.object({ beads: beadListSchema.default([]), spends: stackCountsSchema.default({}) }),
]);
export type Pay = z.infer<typeof paySchema>;

/** What an action is pointed at, and how it is made. */
export const aimKeys = {
  /** A creature's id. */
  target: z.string().max(200).optional(),
  /** The tile to walk to, throw at or aim an area at. */
  to: pointSchema.optional(),
  /** Waypoints on the way there. */
  via: z.array(pointSchema).max(32).optional(),
  /** Beads to discard before resting. */
  discard: beadListSchema.optional(),
  /** The weapon or item to swap in, use, drop or pick up. */
  item: gearIdSchema.optional(),
  /** The slot to swap it into, or to drop it from. */
  slot: z.enum(SLOTS).optional(),
  /** The ids of the options that are switched on. */
  options: z.array(idSchema).max(32).optional(),
  /** The id of the target's part. */
  part: idSchema.optional(),
  /** By default the first way that the hero can afford. */
  pay: paySchema.optional(),
};

export const reactionChoiceSchema = z.enum([...REACTIONS, 'pass']);
export type ReactionChoice = z.infer<typeof reactionChoiceSchema>;

/** An answer to a dodge, or the id of a paid reaction. */
export const reactionIdSchema = z.union([reactionChoiceSchema, idSchema]);

export const inputSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('action'), action: idSchema, ...aimKeys }),
  z.object({
    type: z.literal('reaction'),
    reaction: reactionIdSchema,
    pay: paySchema.optional(),
    to: pointSchema.optional(),
    /** From now on react so without being asked, whenever it is possible. */
    always: z.boolean().optional(),
  }),
  /** Of the beads just drawn, those that stay in the hand. */
  z.object({ type: z.literal('keep'), beads: beadListSchema }),
  /** Takes back `always`. Needs no prompt. */
  z.object({ type: z.literal('ask_again') }),
  /** Needs no prompt. */
  z.object({ type: z.literal('concede') }),
]);

export type BattleInput = z.infer<typeof inputSchema>;
export type ActionInput = Extract<BattleInput, { type: 'action' }>;
export type ReactionInput = Extract<BattleInput, { type: 'reaction' }>;
