import type { z } from 'zod';

/** A request that cannot be met. Its message is for the user, and needs no stack trace. */
export class UserError extends Error {}

const ISSUES_SHOWN = 3;

/** Checks data from outside, and says where it is wrong. `what` begins the message. */
export function checked<Value>(schema: z.ZodType<Value>, data: unknown, what: string): Value {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, ISSUES_SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  throw new UserError(`${what} is not valid. ${faults.join('; ')}.`);
}
