import { z } from 'zod';

export const idSchema = z.string().trim().min(1).max(80);
export const nameSchema = z.string().trim().min(1).max(120);

/** What every piece of content has. `icon` is one of the bundled set, or `picture:HASH`. */
export const titled = {
  id: idSchema,
  name: nameSchema,
  description: z.string().trim().max(4000).default(''),
  icon: z.string().trim().max(80).optional(),
};

/** Whether the value itself, or an item of it if it is a list, has the wrong type. */
function isOtherType({ code, path }: z.core.$ZodIssue, value: unknown): boolean {
  if (code === 'invalid_value') return path.length === 0 && typeof value !== 'string';
  const isShallow = path.length === 0 || (path.length === 1 && typeof path[0] === 'number');
  return isShallow && (code === 'invalid_type' || code === 'invalid_union');
}

/**
 * An optional key that the first release did not know. Content from then may hold a note of its
 * own under it, so a value of another type is passed over, and the reader only warns.
 */
export function added<Schema extends z.ZodType>(
  schema: Schema,
  description: string,
  title?: string,
): z.ZodOptional<z.ZodType<z.output<Schema> | undefined>> {
  const orNothing = (value: unknown): unknown =>
    value === undefined ||
    schema.safeParse(value).error?.issues.some((issue) => isOtherType(issue, value))
      ? undefined
      : value;
  return z
    .preprocess(orNothing, schema.optional())
    .optional()
    .meta({ added: true, description, ...(title && { title }) });
}

type Lists<Kinds extends Record<string, z.ZodType>> = {
  [Kind in keyof Kinds]: z.ZodDefault<z.ZodArray<Kinds[Kind]>>;
};

/** A game's content: a list for each kind of item, empty unless it is given. */
export function itemLists<Kinds extends Record<string, z.ZodType>>(
  kinds: Kinds,
): z.ZodObject<Lists<Kinds>> {
  const lists = Object.entries(kinds).map(([kind, item]) => [kind, z.array(item).default([])]);
  return z.object(Object.fromEntries(lists) as Lists<Kinds>);
}

/** Pictures live outside content, which names each by the SHA-256 of its bytes. */
export const pictureHashSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[0-9a-f]{64}$/, { error: 'a picture is named by its SHA-256: 64 digits and a to f' });

const PICTURE_ICON = /^picture:([0-9a-f]{64})$/;

/** An `icon` or `portrait` that shows a picture instead of one of the bundled set. */
export function pictureIcon(hash: string): string {
  return `picture:${hash}`;
}

/** The hash of the picture that an icon shows, or null for one of the bundled set. */
export function pictureOfIcon(icon: string | null | undefined): string | null {
  return PICTURE_ICON.exec(icon ?? '')?.[1] ?? null;
}
