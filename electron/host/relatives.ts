import { parentIdOf, type Item, type ItemKey } from '#shared/content/editing';
import { fold } from '#shared/content/reading/spelling';

/** `extends` may be spelled loosely. */
const looseKey = (kind: string, id: string): string => `${kind}/${fold(id)}`;

/** The other items that inheritance involves when these change: their variants, and all the parents. */
export function relativesOf(own: Iterable<Item>, changed: readonly Item[]): ItemKey[] {
  const all = [...own];
  const variants = all.filter(({ value }) => parentIdOf(value));
  const parentKey = ({ kind, value }: Item): string => looseKey(kind, parentIdOf(value) ?? '');
  const ownKey = ({ kind, value }: Item): string => looseKey(kind, value.id);
  const byParent = Map.groupBy(variants, parentKey);
  const family = new Set(changed);
  for (const item of family) byParent.get(ownKey(item))?.forEach((each) => family.add(each));
  const hasParents = [...family].some(({ value }) => parentIdOf(value));
  const byKey = Map.groupBy(hasParents ? all : [], ownKey);
  for (const item of family) byKey.get(parentKey(item))?.forEach((each) => family.add(each));
  const given = new Set(changed.map(({ kind, value }) => `${kind}/${value.id}`));
  return [...family]
    .map(({ kind, value }) => ({ kind, id: value.id }))
    .filter(({ kind, id }) => !given.has(`${kind}/${id}`));
}
