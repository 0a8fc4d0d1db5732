import { branchOf, metaOf, shapeOf, type Schema } from '../reading/schema-shape';
import { isRecord } from '#shared/kernel';
import type { Path } from './data';
import { spellerOf, type Speller } from '../reading/spelling';
import { withReferenceTo } from './links';
import { listOf, type Reference } from './model';

/** The kinds of item that a text names, as its schema declares with `.meta({ refersTo })`. */
export function kindsNamedBy(schema: Schema): string[] {
  return [metaOf(schema).refersTo ?? []].flat();
}

/** Every id inside a value that its schema declares to be a reference. */
export function referencesIn(value: unknown, schema: Schema, path: Path = []): Reference[] {
  const branch = branchOf(schema, value);
  const shape = shapeOf(branch);
  if (typeof value === 'string') {
    const kinds = kindsNamedBy(branch);
    if (kinds.length > 0) return [{ kinds, id: value, path }];
    return (
      metaOf(branch)
        .idsIn?.(value)
        .map((found) => ({ ...found, path })) ?? []
    );
  }
  if (Array.isArray(value)) {
    return value.flatMap((item, at) => {
      const inner = shape.kind === 'tuple' ? shape.items[at] : shape.kind === 'list' && shape.item;
      return inner ? referencesIn(item, inner, [...path, at]) : [];
    });
  }
  if (!isRecord(value)) return [];
  if (shape.kind === 'record') {
    return Object.entries(value).flatMap(([key, item]) => [
      ...referencesIn(key, shape.key, [...path, key]).map((found) => ({ ...found, isKey: true })),
      ...referencesIn(item, shape.value, [...path, key]),
    ]);
  }
  if (shape.kind !== 'object') return [];
  const { fields, rest } = shape;
  const kind = rest && metaOf(rest).keyRefersTo;
  return Object.entries(value).flatMap(([key, item]): Reference[] => {
    const here = [...path, key];
    if (Object.hasOwn(fields, key)) return referencesIn(item, fields[key]!, here);
    return kind
      ? [{ kinds: [kind], id: key, path: here, isKey: true }, ...referencesIn(item, rest, here)]
      : [];
  });
}

export function idsOf(content: unknown, kinds: readonly string[]): string[] {
  return kinds.flatMap((kind) => listOf(content, kind).map(({ id }) => id));
}

/**
 * Returns a function that gives the references in some data the spelling of the ids in `content`,
 * in place. A reference that could mean several ids, or none, is left for the checks to report.
 */
export function respellerFor(content: unknown): (data: object, schema: Schema) => void {
  const spellers = new Map<string, Speller>();
  return (data, schema) => {
    // From the inside out, since a respelled key changes the paths below it.
    for (const reference of referencesIn(data, schema).toReversed()) {
      const key = reference.kinds.join();
      const spell = spellers.get(key) ?? spellerOf(idsOf(content, reference.kinds));
      spellers.set(key, spell);
      const id = spell(reference.id);
      if (id !== reference.id) Object.assign(data, withReferenceTo(data, reference, id));
    }
  };
}
