import { isRecord } from '#shared/kernel';
import { sameData } from './data';

/** One value that differs between two versions of an item. A side that lacks it is undefined. */
export interface KeyChange {
  key: string;
  from: unknown;
  to: unknown;
}

/** An object that is spread over keys. One with a dot in a key, such as a map's legend, stays whole. */
export function isSpread(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && Object.keys(value).every((key) => /^[^.]+$/.test(key));
}

/** An item's values by keys such as `attack.power`, in the item's order. A list is one value. */
export function flatten(item: object): Map<string, unknown> {
  const flat = new Map<string, unknown>();
  const visit = (holder: object, prefix: string): void => {
    for (const [key, value] of Object.entries(holder)) {
      if (isSpread(value)) visit(value, `${prefix}${key}.`);
      else if (value !== undefined) flat.set(prefix + key, value);
    }
  };
  visit(item, '');
  return flat;
}

export function changedKeys(before: object, after: object): KeyChange[] {
  const [from, to] = [flatten(before), flatten(after)];
  return [...new Set([...to.keys(), ...from.keys()])]
    .map((key) => ({ key, from: from.get(key), to: to.get(key) }))
    .filter((change) => !sameData(change.from, change.to));
}
