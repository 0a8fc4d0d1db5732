import { z } from 'zod';
import { nameSchema, titled } from '#shared/kernel';
import { treasureSchema } from './map';
import { LIMITS } from './terms';

export const goldSchema = z.int().min(0).max(99_999);

/** Something that a party may do besides winning, for a bonus. */
export const objectiveSchema = z.object({
  kind: z.enum(['all_stand', 'swift', 'unhurt', 'find_treasure']),
  /** For `swift`: the battle must be won within this many rotations. */
  rotations: z.int().min(1).max(99).optional(),
  gold: goldSchema,
});
export type Objective = z.infer<typeof objectiveSchema>;

/** A card that teaches during the battle. */
const lessonSchema = z.object({
  title: nameSchema,
  text: titled.description,
  /** The part of the screen that lights up. */
  part: z.enum(['wheel', 'bag', 'odds', 'hand']).optional(),
});

export const questKeys = {
  objectives: z.array(objectiveSchema).max(4).default([]),
  treasure: z.array(treasureSchema).max(LIMITS.treasure).default([]),
  lessons: z.array(lessonSchema).max(12).default([]),
};

/** What a campaign adds to a battle. */
export const questSchema = z.object(questKeys);
export type Quest = z.infer<typeof questSchema>;
