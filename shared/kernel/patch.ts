// Unlike JSON Patch, this keeps the order of keys, which rules and hashes of stored text depend on,
// and a patched value shares all that did not change, so caches by identity stay warm.

/** The difference between two JSON values. Patches are stored, so this format must not change. */
export type Patch =
  /** A new value. */
  | [unknown]
  | {
      /** Changes by key or index, made after `keys` or `splice`. */
      at?: Record<string, Patch>;
      /** The object's new keys, if they changed. */
      keys?: string[];
      /** The index, the number of items removed, and the items inserted. */
      splice?: [number, number, unknown[]];
    };

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON has no key whose value is undefined. */
function keysOf(fields: Fields): string[] {
  return Object.keys(fields).filter((key) => fields[key] !== undefined);
}

function own(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

function diffLists(from: unknown[], to: unknown[]): Patch | null {
  const shorter = Math.min(from.length, to.length);
  const isResized = from.length !== to.length;
  let tail = 0;
  while (isResized && tail < shorter && !diff(from.at(-1 - tail), to.at(-1 - tail))) tail++;
  const head = shorter - tail;
  const changes: [number, Patch][] = [];
  for (let index = 0; index < head; index++) {
    const change = diff(from[index], to[index]);
    if (change) changes.push([index, change]);
  }
  const at = changes.length > 0 ? { at: Object.fromEntries(changes) } : null;
  if (!isResized) return at;
  return { ...at, splice: [head, from.length - shorter, to.slice(head, to.length - tail)] };
}

function diffFields(from: Fields, to: Fields): Patch | null {
  const [before, keys] = [keysOf(from), keysOf(to)];
  const changes = keys.flatMap((key) => {
    const change = diff(own(from, key), to[key]);
    return change ? [[key, change] as const] : [];
  });
  const at = changes.length > 0 ? { at: Object.fromEntries(changes) } : null;
  const isRekeyed = keys.length !== before.length || keys.some((key, i) => key !== before[i]);
  return isRekeyed ? { ...at, keys } : at;
}

/** Null if the two are the same. */
export function diff(from: unknown, to: unknown): Patch | null {
  if (from === to) return null;
  if (Array.isArray(from) && Array.isArray(to)) return diffLists(from, to);
  return isFields(from) && isFields(to) ? diffFields(from, to) : [to];
}

/** Changes neither of its arguments. */
export function patched(from: unknown, patch: Patch | null): unknown {
  if (!patch) return from;
  if (Array.isArray(patch)) return patch[0];
  const { at = {}, keys, splice: [start, lost, gained] = [0, 0, []] } = patch;
  const next = (value: unknown, key: string | number): unknown =>
    Object.hasOwn(at, key) ? patched(value, at[key] ?? null) : value;
  if (Array.isArray(from)) {
    const list: unknown[] = from.slice(0, start).concat(gained, from.slice(start + lost));
    for (const index of Object.keys(at).map(Number)) list[index] = next(list[index], index);
    return list;
  }
  const fields = from as Fields;
  return Object.fromEntries(
    (keys ?? keysOf(fields)).map((key) => [key, next(own(fields, key), key)]),
  );
}
