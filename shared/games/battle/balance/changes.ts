import { z } from 'zod';
import { noSuch, refuse, type Refusal } from '../../../kernel';
import { contentSchema, idSchema, partySizeSchema, type BattleContent } from '../schema';

const KINDS = ['monsters', 'weapons', 'items', 'actions', 'scenarios'] as const;

/**
 * Where a number stands in the content. In a scenario, the step after `party_sizes` is a number
 * of heroes and not a place in the list. A path to an area means the area's size.
 */
export const placeSchema = z.object({
  kind: z.enum(KINDS),
  id: idSchema,
  path: z
    .array(z.union([z.string().max(80), z.int().min(0)]))
    .min(1)
    .max(12),
});
export type Place = z.infer<typeof placeSchema>;

export const changeSchema = placeSchema.extend({ value: z.number() });
export type Change = z.infer<typeof changeSchema>;

export function describePlace({ kind, id, path }: Place): string {
  return [kind, id, ...path].join('.');
}

/** A copy with one number replaced, or undefined if the path leads to no place for a number. */
function withNumber(node: unknown, [step, ...rest]: Place['path'], value: number): unknown {
  if (step === undefined) {
    if (typeof node === 'string' && /\d/.test(node)) return node.replace(/\d+/, String(value));
    return node === undefined || typeof node === 'number' ? value : undefined;
  }
  if (typeof node !== 'object' || node === null) return undefined;
  const children = node as Record<string | number, unknown>;
  const isThere = Object.hasOwn(node, step);
  if (Array.isArray(node) && (typeof step !== 'number' || !isThere)) return undefined;
  const child = withNumber(isThere ? children[step] : undefined, rest, value);
  if (child === undefined) return undefined;
  return Array.isArray(node) ? node.with(Number(step), child) : { ...node, [step]: child };
}

function changedItem(item: object, { path, value }: Change): unknown {
  const [first, heroes, ...rest] = path;
  if (first !== 'party_sizes' || !('party_sizes' in item)) return withNumber(item, path, value);
  const sizes = z.array(partySizeSchema).parse(item.party_sizes);
  const blank = partySizeSchema.safeParse({ heroes }).data;
  if (blank && !sizes.some((size) => size.heroes === heroes)) sizes.push(blank);
  const place = sizes.findIndex((size) => size.heroes === heroes);
  return withNumber({ ...item, party_sizes: sizes }, [first, place, ...rest], value);
}

function applyChange(content: BattleContent, change: Change): BattleContent | Refusal {
  const { kind, id, value } = change;
  const items: { id: string }[] = content[kind];
  const index = items.findIndex((item) => item.id === id);
  if (index < 0) {
    const ids = items.map((item) => item.id);
    return refuse(`There is ${noSuch(kind.slice(0, -1), id, ids)}`);
  }
  const missing = refuse(`There is no number at ${describePlace(change)}.`);
  const changed = changedItem(items[index]!, change);
  if (changed === undefined) return missing;
  const { data, error } = contentSchema.shape[kind].safeParse([changed]);
  if (!data) {
    return refuse(`${describePlace(change)} cannot be ${value}. ${error.issues[0]?.message}.`);
  }
  // The schema drops a key that it does not know, and the change with it.
  if (JSON.stringify(data[0]).length < JSON.stringify(changed).length) return missing;
  return { ...content, [kind]: items.with(index, data[0]!) };
}

/** Content with some numbers changed. The original is left as it is. */
export function applyChanges(
  content: BattleContent,
  changes: readonly Change[],
): BattleContent | Refusal {
  let result: BattleContent | Refusal = content;
  for (const change of changes) {
    result = applyChange(result, change);
    if ('reason' in result) break;
  }
  return result;
}
