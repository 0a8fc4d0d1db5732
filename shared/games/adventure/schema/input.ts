import { z } from 'zod';
import { idSchema } from '#shared/kernel';

export const setupSchema = z.object({
  story: idSchema,
  /** For a playtest: where to begin, and what the party has by then. */
  from: z
    .object({
      event: idSchema,
      flags: z.array(idSchema).max(500).default([]),
      items: z.array(idSchema).max(100).default([]),
      xp: z.int().min(0).max(999_999).default(0),
    })
    .optional(),
});
export type AdventureSetup = z.infer<typeof setupSchema>;

export const inputSchema = z.discriminatedUnion('type', [
  /** Naming the event keeps a late or doubled click from choosing at the next one. */
  z.object({ type: z.literal('choose'), event: idSchema, choice: z.int().min(0) }),
  z.object({
    type: z.literal('act'),
    feature: idSchema,
    item: idSchema.optional(),
    target: z.string().max(100).optional(),
  }),
  z.object({ type: z.literal('use'), item: idSchema, target: idSchema }),
  z.object({ type: z.literal('fight') }),
  z.object({ type: z.literal('continue') }),
]);
export type AdventureInput = z.infer<typeof inputSchema>;
export type InputOf<Type extends AdventureInput['type']> = Extract<AdventureInput, { type: Type }>;
