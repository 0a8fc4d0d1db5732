import { isRecord } from '#shared/kernel';

/** The keys and indexes that lead to a value in plain data. */
export type Path = readonly (string | number)[];

export type Holder = Record<string, unknown>;

function memberOf(value: unknown, key: string | number): unknown {
  const isOwn = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
  return isOwn ? (value as Holder)[key] : undefined;
}

/** Equal as JSON, in any order of keys. Parts that are shared cost nothing to compare. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameData(item, b[index]));
  }
  if (!isRecord(a) || !isRecord(b)) return false;
  return (
    Object.keys(a).every((key) => sameData(a[key], memberOf(b, key))) &&
    Object.keys(b).every((key) => Object.hasOwn(a, key) || b[key] === undefined)
  );
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce(memberOf, data);
}

/** A copy with one value replaced, sharing all else. `undefined` removes a key or a list's item. */
export function withValueAt<Data>(data: Data, path: Path, value: unknown): Data {
  const [key, ...rest] = path;
  if (key === undefined) return value as Data;
  const before = memberOf(data, key);
  if (before === undefined && value === undefined) return data;
  const member = withValueAt(before, rest, value);
  if (Array.isArray(data)) {
    return data.toSpliced(Number(key), 1, ...(member === undefined ? [] : [member])) as Data;
  }
  const holder = { ...data, [key]: member } as Holder;
  if (member === undefined) delete holder[key];
  return holder as Data;
}

export function startsWith(path: Path, start: Path): boolean {
  return start.length <= path.length && start.every((key, at) => String(key) === String(path[at]));
}

/** The parsed value, with the unknown keys of `given` put back. */
export function withUnknownKeys(parsed: unknown, given: unknown): unknown {
  if (Array.isArray(parsed) && Array.isArray(given)) {
    return parsed.map((item, index) => withUnknownKeys(item, given[index]));
  }
  if (!isRecord(parsed) || !isRecord(given)) return parsed;
  return Object.fromEntries([
    ...Object.entries(parsed).map(([key, item]) => [
      key,
      withUnknownKeys(item, memberOf(given, key)),
    ]),
    ...Object.entries(given).filter(([key]) => !Object.hasOwn(parsed, key)),
  ]);
}
