import { z } from 'zod';
import { refuse, type Refusal } from '#shared/kernel/game';
import { noSuch } from '#shared/kernel/suggest';
import { idSchema } from '#shared/kernel/terms';
import { singular } from '#shared/kernel/words';

/** Where a value stands in a game's content: the list, the item, and the way into it. */
export const contentPlaceSchema = z.object({
  kind: idSchema,
  id: idSchema,
  path: z
    .array(z.union([z.string().max(80), z.int().min(0)]))
    .min(1)
    .max(12),
});
export type ContentPlace = z.infer<typeof contentPlaceSchema>;

/** A number replaces a number, or the first one in a text such as `2d6`. A word replaces a word. */
export const contentChangeSchema = contentPlaceSchema.extend({
  value: z.union([z.number(), idSchema]),
});
export type ContentChange = z.infer<typeof contentChangeSchema>;

export function describePlace({ kind, id, path }: ContentPlace): string {
  return [kind, id, ...path].join('.');
}

function replaced(old: unknown, value: ContentChange['value']): unknown {
  if (typeof value === 'number' && typeof old === 'string' && /\d/.test(old)) {
    return old.replace(/\d+/, String(value));
  }
  return old === undefined || typeof old === typeof value ? value : undefined;
}

/** A copy with one value replaced, or undefined if the path leads to no place for it. */
export function withChange(
  node: unknown,
  { path: [step, ...path], value }: Pick<ContentChange, 'path' | 'value'>,
): unknown {
  if (step === undefined) return replaced(node, value);
  if (typeof node !== 'object' || node === null) return undefined;
  const children = node as Record<string | number, unknown>;
  const isThere = Object.hasOwn(node, step);
  if (Array.isArray(node) && (typeof step !== 'number' || !isThere)) return undefined;
  const child = withChange(isThere ? children[step] : undefined, { path, value });
  if (child === undefined) return undefined;
  return Array.isArray(node) ? node.with(Number(step), child) : { ...node, [step]: child };
}

type ChangeItem = (item: object, change: ContentChange) => unknown;

function changeOne<Content extends object>(
  schema: z.ZodObject,
  content: Content,
  change: ContentChange,
  changeItem: ChangeItem,
): Content | Refusal {
  const { kind, id, value } = change;
  const missing = refuse(
    `There is no ${typeof value === 'number' ? 'number' : 'choice'} at ${describePlace(change)}.`,
  );
  const list: unknown = Object.hasOwn(content, kind) && content[kind as keyof Content];
  if (!Array.isArray(list)) return missing;
  const items = list as { id: string }[];
  const index = items.findIndex((item) => item.id === id);
  if (index < 0) {
    const ids = items.map((item) => item.id);
    return refuse(`There is ${noSuch(singular(kind), id, ids)}`);
  }
  const changed = changeItem(items[index]!, change);
  if (changed === undefined) return missing;
  const { data, error } = z.safeParse(schema.shape[kind] as z.ZodType<{ id: string }[]>, [changed]);
  if (!data) {
    return refuse(`${describePlace(change)} cannot be ${value}. ${error.issues[0]?.message}.`);
  }
  // The schema drops a key that it does not know, and the change with it.
  if (JSON.stringify(data[0]).length < JSON.stringify(changed).length) return missing;
  return { ...content, [kind]: items.with(index, data[0]!) };
}

/** Content with some values changed, each checked by `schema`. The original is left as it is. */
export function changeContent<Content extends object>(
  schema: z.ZodObject,
  content: Content,
  changes: readonly ContentChange[],
  changeItem: ChangeItem = withChange,
): Content | Refusal {
  let result: Content | Refusal = content;
  for (const change of changes) {
    result = changeOne(schema, result, change, changeItem);
    if ('reason' in result) break;
  }
  return result;
}
