import type { ContentKind } from '../schema';
import { isRecord } from '#shared/kernel';
import type { Path } from '#shared/content/editing/data';
import type { Item, Reference } from '#shared/content/editing/model';

const GEAR: readonly ContentKind[] = ['weapons', 'items'];

const KINDS_BY_KEY = new Map<string, readonly ContentKind[]>([
  ['actions', ['actions']],
  ['applies', ['conditions']],
  ['condition', ['conditions']],
  ['conditions', ['conditions']],
  ['boss_conditions', ['conditions']],
  ['immune', ['conditions', 'terrain']],
  ['monster', ['monsters']],
  ['party', ['heroes']],
  ['class', ['classes']],
  ['map', ['maps']],
  ['weapon', ['weapons']],
  ['off_hand', ['weapons']],
  ['shield', ['items']],
  ['armor', ['items']],
  ['accessory', ['items']],
  ['backpack', GEAR],
  ['item', GEAR],
  ['shop', GEAR],
  ['loot', GEAR],
  ['scenario', ['scenarios']],
  ['advanced', ['actions']],
]);

/** The kinds of item that a text at this place in an item names. None if it is no reference. */
export function kindsNamedAt(path: Path): readonly ContentKind[] {
  const key = String(path.findLast((step) => typeof step === 'string'));
  if (path[0] === 'legend') return path.length === 3 || key === 'id' ? ['terrain'] : [];
  // At the top of a monster, `minion` is its rank.
  if (key === 'minion') return path.length > 1 ? ['monsters'] : [];
  return KINDS_BY_KEY.get(key) ?? [];
}

function referencesIn(value: unknown, path: Path): Reference[] {
  if (typeof value === 'string') {
    const kinds = kindsNamedAt(path);
    return kinds.length > 0 ? [{ kinds, id: value, path }] : [];
  }
  if (Array.isArray(value)) return value.flatMap((item, at) => referencesIn(item, [...path, at]));
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => referencesIn(item, [...path, key]));
}

export function referencesOf({ value }: Item): Reference[] {
  return referencesIn(value, []);
}
