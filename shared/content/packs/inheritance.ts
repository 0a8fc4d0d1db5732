import { isRefusal, noSuch, refuse, type Refusal } from '#shared/kernel';
import { quote } from '../diagnostics';
import { differences, merged } from '../merge';
import { respellAs, spellerOf } from '../reading/spelling';
import { kindOf, listOf, type ItemValue, type PackFormat } from './pack-format';

/** An item as it is written. One with `extends` gives only what differs, and may lack a name. */
export interface WrittenItem {
  kind: string;
  value: { id: string };
}

const CYCLE_SHOWN = 6;

/** The id that an item extends. */
export function parentIdOf(value: object | null | undefined): string | null {
  return value && 'extends' in value && typeof value.extends === 'string' ? value.extends : null;
}

/** A variant may have its parent's name. Each namesake after the first gets its id as well. */
export function withDistinctNames(items: readonly ItemValue[]): ItemValue[] {
  const taken = new Set<string>();
  return items.map(({ id, name }) => {
    const isTaken = taken.has(name);
    taken.add(name);
    return { id, name: isTaken ? `${name} (${id})` : name };
  });
}

/** What a whole item says beyond its parent. See `differences` for `earlier`. */
export function variantOf(parent: ItemValue, value: ItemValue, earlier?: unknown): ItemValue {
  const heading = { id: value.id, extends: parent.id };
  return Object.assign({}, heading, differences(parent, value, earlier), heading) as never;
}

/**
 * The parent of each item that has one, with all that the parent itself inherits. The items lie over
 * `base` in their order: one that extends its own id gets the version below it, any other the topmost.
 */
export function findParents(
  format: PackFormat,
  base: unknown,
  items: readonly WrittenItem[],
): Map<WrittenItem, ItemValue | Refusal> {
  const parents = new Map<WrittenItem, ItemValue | Refusal>();
  const kinds = new Set(items.filter(({ value }) => parentIdOf(value)).map(({ kind }) => kind));
  for (const kind of kinds) {
    const { noun = kind, schema } = kindOf(format, kind) ?? {};
    const below = listOf(base ?? {}, kind).map((value): WrittenItem => ({ kind, value }));
    const all = [...below, ...items.filter((item) => item.kind === kind)];
    const versions = Map.groupBy(all, ({ value }) => value.id);
    const spell = spellerOf(versions.keys());

    const above = (item: WrittenItem): WrittenItem | Refusal => {
      const id = spell(parentIdOf(item.value)!);
      const namesakes = versions.get(id) ?? [];
      if (id !== item.value.id) {
        return namesakes.at(-1) ?? refuse(`there is ${noSuch(noun, id, versions.keys())}`);
      }
      const earlier = namesakes[namesakes.indexOf(item) - 1];
      return earlier ?? refuse(`it extends itself, and there is no earlier ${noun} ${quote(id)}`);
    };
    const wholes = new Map<WrittenItem, ItemValue>();
    const wholeOf = (item: WrittenItem): ItemValue | Refusal => {
      if (wholes.has(item)) return wholes.get(item)!;
      const parent = parents.get(item);
      if (parent && !isRefusal(parent)) respellAs(parent, item.value);
      const data = parent && !isRefusal(parent) ? merged(parent, item.value) : item.value;
      const whole = parent && isRefusal(parent) ? undefined : schema?.safeParse(data).data;
      if (whole) wholes.set(item, whole);
      return whole ?? refuse(`its parent ${quote(item.value.id)} has errors`);
    };

    for (const first of all) {
      // A loop, since a long chain would overflow the stack.
      const chain = new Set<WrittenItem>();
      let item: WrittenItem | Refusal = first;
      while (!isRefusal(item) && parentIdOf(item.value) && !parents.has(item) && !chain.has(item)) {
        chain.add(item);
        item = above(item);
      }
      const links = [...chain];
      if (!isRefusal(item) && chain.has(item)) {
        const cycle = links.splice(links.indexOf(item));
        for (const member of cycle) parents.set(member, refuse(describeCycle(cycle)));
      }
      for (const link of links.toReversed()) {
        parents.set(link, isRefusal(item) ? item : wholeOf(item));
        item = link;
      }
    }
  }
  return parents;
}

function describeCycle(cycle: readonly WrittenItem[]): string {
  const ids = [...cycle, cycle[0]!].map(({ value }) => quote(value.id));
  if (ids.length > CYCLE_SHOWN) ids.splice(CYCLE_SHOWN - 1, ids.length - CYCLE_SHOWN, '…');
  return `\`extends\` forms a cycle: ${ids.join(' extends ')}`;
}
