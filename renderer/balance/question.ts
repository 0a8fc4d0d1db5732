import { z } from 'zod';
import { contentChangeSchema, describePlace, type ContentChange } from '../../shared/kernel';
import type { Dial } from './dial';

export const RUN_COUNTS = [100, 500, 2000, 10_000, 100_000];

/** A value that is tried out. The content itself is never changed. */
export const triedSchema = contentChangeSchema.extend({
  label: z.string(),
  was: contentChangeSchema.shape.value,
});
export type TriedValue = z.infer<typeof triedSchema>;

/** What the Balance screen asks about any game. Each game adds who plays what. */
export const questionSchema = z.object({
  changes: z.array(triedSchema).default([]),
  runs: z.int().default(500),
  seed: z.int().default(1),
  tab: z.string().default('overview'),
  /** The key of the dial to sweep and tune. */
  dial: z.string().optional(),
  /** The id of the rate to sweep, tune and compare. */
  measure: z.string().optional(),
  /** The wanted rate, in percent. */
  target: z.int().default(70),
});
export type Question = z.infer<typeof questionSchema>;

/** Setting a value back to what it was takes it off the list. */
export function withTried(changes: TriedValue[], dial: Dial, value: Dial['value']): TriedValue[] {
  const { place, label } = dial;
  if (!place) return changes;
  const earlier = changes.find((change) => describePlace(change) === describePlace(place));
  const was = earlier?.was ?? dial.value;
  const tried = { ...place, value, was, label };
  if (value === was) return changes.filter((change) => change !== earlier);
  return earlier ? changes.with(changes.indexOf(earlier), tried) : [...changes, tried];
}

export function bareChange({ kind, id, path, value }: ContentChange): ContentChange {
  return { kind, id, path, value };
}
