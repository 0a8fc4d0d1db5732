import { capitalised, counted, isRecord, pictureOfIcon } from '#shared/kernel';
import { withDistinctNames } from '../packs/inheritance';
import { sameData } from './data';
import { changedKeys, type KeyChange } from './flat-keys';
import { itemsOf, keyOf, keyText, type ContentModel, type ItemKey, type ItemValue } from './model';

const LONGEST = 48;
const INITIALS = /\b(?:hp|xp|ac)\b/g;

/** Such as "Attack power" for `attack.power`. The entries of a list count from 1. */
export function describeKey(key: string): string {
  const words = key
    .replace(/^(?:states|stats)\./, '')
    .replace(/(?<=\.)\d+(?=\.)/g, (index) => String(Number(index) + 1))
    .replace(/[._]/g, ' ');
  return capitalised(words.replace(INITIALS, (word) => word.toUpperCase()));
}

/** A value in a few words. */
export function describeValue(value: unknown): string {
  if (value === undefined || value === null || value === '') return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value) && value.some(isRecord))
    return counted(value.length, 'entry', 'entries');
  if (typeof value === 'string' && pictureOfIcon(value)) return 'a picture';
  const parts = isRecord(value)
    ? Object.entries(value).map(([key, inner]) => `${key} ${describeValue(inner)}`)
    : [value].flat().map((each) => (Array.isArray(each) ? `[${each.join(', ')}]` : String(each)));
  const text = parts.join(', ') || 'none';
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

/** How one item differs between two contents. */
export interface ItemChange extends ItemKey {
  name: string;
  status: 'added' | 'removed' | 'changed';
  changes: KeyChange[];
}

/** Goes into a list of objects whose length is the same, with keys such as `phases.1.threshold`. */
function changesOf(before: object, after: object, prefix = ''): KeyChange[] {
  return changedKeys(before, after).flatMap(({ key, from, to }) => {
    const isAlike = Array.isArray(from) && Array.isArray(to) && from.length === to.length;
    return isAlike && [...from, ...to].every(isRecord)
      ? changesOf({ ...from }, { ...to }, `${prefix}${key}.`)
      : { key: prefix + key, from, to };
  });
}

export function compareItems(kind: string, before?: ItemValue, after?: ItemValue): ItemChange {
  const { id, name } = (after ?? before)!;
  if (before && after)
    return { kind, id, name, status: 'changed', changes: changesOf(before, after) };
  return { kind, id, name, status: after ? 'added' : 'removed', changes: [] };
}

export function compareContents(
  model: ContentModel,
  before: unknown,
  after: unknown,
): ItemChange[] {
  const [from, to] = [before, after].map(
    (content) => new Map(itemsOf(model, content).map((item) => [keyText(keyOf(item)), item])),
  );
  const all = new Map([...from!, ...to!]);
  const kinds = Map.groupBy(all.values(), ({ kind }) => kind);
  return [...kinds].flatMap(([kind, items]) =>
    withDistinctNames(items.map(({ value }) => value)).flatMap(({ id, name }) => {
      const [one, other] = [from!, to!].map((side) => side.get(keyText({ kind, id }))?.value);
      return sameData(one, other) ? [] : { ...compareItems(kind, one, other), name };
    }),
  );
}

/** Such as "HP 11 to 14". */
function describeKeyChange({ key, from, to }: KeyChange): string {
  const [before, after] = [describeValue(from), describeValue(to)];
  const isHidden = before === after || [before, after].some((text) => text.endsWith('…'));
  return `${describeKey(key)} ${isHidden ? 'changed' : `${before} to ${after}`}`;
}

const CHANGES_NAMED = 8;

/** What follows the item's name, such as "HP 11 to 14; Armor 1 to 2". */
export function describeChange({ status, changes }: ItemChange): string {
  if (status !== 'changed') return status;
  const named = changes.slice(0, CHANGES_NAMED).map(describeKeyChange);
  if (changes.length > named.length) named.push(`and ${changes.length - named.length} more`);
  return named.join('; ') || 'no value changed';
}
