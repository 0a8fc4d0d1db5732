import { z } from 'zod';
import { idSchema } from '#shared/kernel';

export const LIMITS = {
  mapSide: 256,
  states: 200,
  beads: 200,
  creatures: 64,
  treasure: 256,
  name: 40,
} as const;

/** The id of an item of one of these kinds. The editors, imports and exports follow it. */
export function idOf(...refersTo: string[]): typeof idSchema {
  return idSchema.meta({ refersTo });
}

export const gearIdSchema = idOf('weapons', 'items');

export const BEADS = ['red', 'blue', 'green', 'white'] as const;
export const beadSchema = z.enum(BEADS);
export type Bead = z.infer<typeof beadSchema>;

export const amountSchema = z.int().min(0).max(999);
export const bonusSchema = z.int().min(-99).max(99);
export const spanSchema = z.int().min(1).max(LIMITS.mapSide);

const coordinate = z
  .int()
  .min(0)
  .max(LIMITS.mapSide - 1);
export const pointSchema = z.tuple([coordinate, coordinate]).readonly();

const beadCount = z.int().min(0).max(LIMITS.beads).default(0);
export const beadCountsSchema = z.object({
  red: beadCount,
  blue: beadCount,
  green: beadCount,
  white: beadCount,
});
export type BeadCounts = z.infer<typeof beadCountsSchema>;

export const STATS = ['armor', 'guard', 'evasion', 'speed', 'power', 'agility'] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const statBonusesSchema = z.object({
  armor: bonusSchema.optional(),
  guard: bonusSchema.optional(),
  evasion: bonusSchema.optional(),
  speed: bonusSchema.optional(),
  power: bonusSchema.optional(),
  agility: bonusSchema.optional(),
});
export type StatBonuses = z.infer<typeof statBonusesSchema>;

/** Only a campaign brings it into play: it is not offered for a single battle or to a new hero. */
export const campaignOnly = { campaign_only: z.boolean().optional() };
