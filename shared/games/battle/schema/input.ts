import { z } from 'zod';
import { idSchema } from '#shared/kernel';
import { SLOTS } from './hero';
import { REACTIONS } from './monster';
import { beadSchema, gearIdSchema, LIMITS, pointSchema } from './terms';

/** What an action is pointed at. */
export const aimKeys = {
  /** A creature's id. */
  target: z.string().max(200).optional(),
  /** The tile to walk to, throw at or aim an area at. */
  to: pointSchema.optional(),
  /** Waypoints on the way there. */
  via: z.array(pointSchema).max(32).optional(),
  /** Beads to discard before resting. */
  discard: z.array(beadSchema).max(LIMITS.beads).optional(),
  /** The weapon or item to swap in, use, drop or pick up. */
  item: gearIdSchema.optional(),
  /** The slot to swap it into, or to drop it from. */
  slot: z.enum(SLOTS).optional(),
};

export const reactionChoiceSchema = z.enum([...REACTIONS, 'pass']);
export type ReactionChoice = z.infer<typeof reactionChoiceSchema>;

export const inputSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('action'), action: idSchema, ...aimKeys }),
  z.object({
    type: z.literal('reaction'),
    reaction: reactionChoiceSchema,
    to: pointSchema.optional(),
    /** From now on react so without being asked, whenever it is possible. */
    always: z.boolean().optional(),
  }),
  /** Takes back `always`. Needs no prompt. */
  z.object({ type: z.literal('ask_again') }),
  /** Needs no prompt. */
  z.object({ type: z.literal('concede') }),
]);

export type BattleInput = z.infer<typeof inputSchema>;
export type ActionInput = Extract<BattleInput, { type: 'action' }>;
export type ReactionInput = Extract<BattleInput, { type: 'reaction' }>;
