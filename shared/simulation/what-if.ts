import { z } from 'zod';
import { contentChangeSchema } from '#shared/content/changes';
import { describeValue, parameterAt, type Parameter } from './parameters';
import { contentWith, type SimulationSpec } from './spec';

/** A value that is tried in place of the content's own, which `was` records. */
export const triedSchema = contentChangeSchema.extend({
  label: z.string(),
  was: contentChangeSchema.shape.value,
});
export type TriedValue = z.infer<typeof triedSchema>;

/**
 * Drops the tried values that the library has overtaken, with a sentence about each. `saved` are
 * the parameters of the content as it is now.
 */
export function reviewTried(
  spec: SimulationSpec,
  content: unknown,
  saved: Parameter[],
  tried: readonly TriedValue[],
): { kept: TriedValue[]; notices: string[] } {
  const notices: string[] = [];
  const kept = tried.filter((change) => {
    const parameter = parameterAt(saved, change);
    const drop = (why: string): false => {
      const value = describeValue(parameter, change.value);
      notices.push(`${change.label} ${why}, so ${value} is no longer tried.`);
      return false;
    };
    if (parameter && parameter.value !== change.was) {
      return drop(`has been saved as ${describeValue(parameter, parameter.value)}`);
    }
    const choices = parameter && 'choices' in parameter ? parameter.choices : null;
    if (choices?.every(({ value }) => value !== change.value)) return drop('has lost a choice');
    return 'reason' in contentWith(spec, content, [change])
      ? drop('is gone from the library')
      : true;
  });
  return { kept, notices };
}
