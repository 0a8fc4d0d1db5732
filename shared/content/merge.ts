import { canonicalJson, isRecord } from '#shared/kernel';

type Fields = Record<string, unknown>;

/**
 * Lays a patch over a value, as JSON Merge Patch (RFC 7396) does: objects merge, `null` removes a
 * key, and anything else, such as a list, replaces. Changes neither argument.
 */
export function merged<Value>(parent: Value, patch: unknown): Value {
  if (!isRecord(patch)) return patch as Value;
  const entries = new Map(isRecord(parent) ? Object.entries(parent) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) entries.delete(key);
    else if (value !== undefined) entries.set(key, merged(entries.get(key), value));
  }
  return Object.fromEntries(entries) as Value;
}

/**
 * The patch that turns `parent` into `value`. A value that the `earlier` patch spelled out stays in
 * it even where it equals the parent's, since its author meant it not to follow.
 */
export function differences(parent: object, value: object, earlier?: unknown): Fields {
  const [from, to, given] = [parent, value, earlier].map(
    (each) => new Map(isRecord(each) ? Object.entries(each) : []),
  );
  const entries = [...new Set([...to!.keys(), ...from!.keys()])].flatMap((key) => {
    const [before, after] = [from!.get(key), to!.get(key)];
    if (isRecord(before) && isRecord(after)) {
      const inner = differences(before, after, given!.get(key));
      return Object.keys(inner).length > 0 ? [[key, inner]] : [];
    }
    const text = canonicalJson(after);
    const isPinned = after !== undefined && text === canonicalJson(given!.get(key));
    return isPinned || text !== canonicalJson(before) ? [[key, after ?? null]] : [];
  });
  return Object.fromEntries(entries) as Fields;
}
