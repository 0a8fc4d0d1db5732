import { isRefusal } from '#shared/kernel';
import { differences, merged } from '../merge';
import { findParents, parentIdOf, variantOf } from '../packs/inheritance';
import { sameData } from './data';
import type { ContentModel, Item, ItemValue } from './model';

export { parentIdOf, variantOf };

/** An item with all that it inherits. It keeps its `extends`. */
export interface WholeItem extends Item {
  /** Why it could not inherit. */
  reason?: string;
}

/** Gives items that are written as variants all of their values. */
export function wholeItems(
  model: ContentModel,
  base: unknown,
  items: readonly Item[],
): WholeItem[] {
  const parents = findParents(model, base, items);
  return items.map((item) => {
    const { kind, value } = item;
    const parent = parents.get(item);
    if (!parent) return item;
    if (!isRefusal(parent)) return { kind, value: merged(parent, value) };
    return { kind, value: merged({ id: value.id, name: value.id }, value), reason: parent.reason };
  });
}

/** A whole variant after its parent has changed: what it inherited follows. */
export function rebased<Value extends ItemValue>(
  value: Value,
  from: ItemValue | undefined,
  to: ItemValue | undefined,
): Value {
  const isSameParent = from && to && from.id === to.id && parentIdOf(value) === to.id;
  if (!isSameParent || sameData(from, to)) return value;
  return merged(to as Value, differences(from, value));
}
