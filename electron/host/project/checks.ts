import type { Diagnostic } from '#shared/content/diagnostics';
import {
  itemsOf,
  keyOf,
  keyText,
  usersOf,
  type ContentModel,
  type Item,
} from '#shared/content/editing';

const textOf = (item: Item): string => keyText(keyOf(item));

/**
 * The model, remembering what it found in each file from one assembly to the next. A file is checked
 * again if it changed or uses an item that did. A change to the ids or the settings checks them all.
 */
export function withChecksKept(model: ContentModel): ContentModel {
  let values = new Map<string, Item['value']>();
  let found = new Map<object, Diagnostic[] | undefined>();

  return {
    ...model,

    respellPacks(packs, content) {
      const [items, before] = [itemsOf(model, content), values];
      values = new Map(items.map((item) => [textOf(item), item.value]));
      const changed = items.filter((item) => before.get(textOf(item)) !== item.value);
      const touchesAll =
        values.size !== before.size ||
        changed.some((item) => !before.has(textOf(item)) || !model.kinds[item.kind]);
      if (touchesAll) found.clear();
      // References are read only from items that are spelled right.
      const fresh = packs.filter((pack) => !found.get(pack));
      model.respellPacks(fresh, content);
      const keys = changed.map(keyOf);
      const stale = new Set([...changed, ...usersOf(model, content, keys)].map(textOf));
      const isStale = (pack: object): boolean =>
        itemsOf(model, pack).some((item) => stale.has(textOf(item)));
      model.respellPacks(
        packs.filter((pack) => found.get(pack) && isStale(pack)),
        content,
      );
      found = new Map(packs.map((pack) => [pack, isStale(pack) ? undefined : found.get(pack)]));
    },

    inspectPack(pack, content) {
      const diagnostics = found.get(pack) ?? model.inspectPack(pack, content);
      found.set(pack, diagnostics);
      return diagnostics;
    },
  };
}
