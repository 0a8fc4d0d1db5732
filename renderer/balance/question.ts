import { z } from 'zod';
import { triedSchema } from '#shared/simulation';

export const RUN_COUNTS = [100, 500, 2000, 10_000, 100_000];

const versionSchema = z.object({
  picks: z.record(z.string(), z.union([z.string(), z.number()])).default({}),
  changes: z.array(triedSchema).default([]),
});
export type Version = z.infer<typeof versionSchema>;

/** The Balance screen's settings for one game. They are stored, so they survive a restart. */
export const questionSchema = versionSchema.extend({
  runs: z.int().default(2000),
  seed: z.int().default(1),
  tab: z.string().default('overview'),
  /** The key of the parameter to sweep and tune. */
  dial: z.string().optional(),
  /** The id of the rate to sweep, tune and compare. */
  measure: z.string().optional(),
  /** The wanted rate, in percent. */
  target: z.int().default(70),
  /** How version B of a comparison differs from version A. */
  other: versionSchema.prefault({}),
  /** The named version of the library that version B is played with. */
  version: z.string().optional(),
});
export type Question = z.infer<typeof questionSchema>;
