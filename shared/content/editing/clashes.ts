import { completed } from './checking';
import { sameData } from './data';
import { freeId, withNewIds } from './links';
import { keyOf, keyText, type ContentModel, type Item, type ItemKey } from './model';

/** When an incoming item's id is taken: skip it, replace the existing item, or give it a new id. */
export const CLASH_CHOICES = ['keep', 'replace', 'both'] as const;
export type ClashChoice = (typeof CLASH_CHOICES)[number];

export interface Clash extends ItemKey {
  mine: string;
  theirs: string;
  /** There is only one of a section of settings, so keeping both replaces it. */
  isSection?: true;
}

export interface ClashResolution {
  /** What to store, if nothing is `undecided`. */
  items: Item[];
  undecided: Clash[];
}

const textOf = (item: Item): string => keyText(keyOf(item));

function numbered(value: Item['value']): Item['value'] {
  return { ...value, name: `${value.name.slice(0, 30)} ${value.id.split('-').at(-1)}` };
}

/** For incoming items that were imported before under a new id, that id. */
function copiesOf(
  model: ContentModel,
  present: readonly Item[],
  incoming: readonly Item[],
): Map<string, string> {
  const byStem = Map.groupBy(
    present.filter(({ value }) => /-\d+$/.test(value.id)),
    ({ kind, value }) => `${kind}/${value.id.replace(/-\d+$/, '')}`,
  );
  const candidatesFor = ({ kind, value }: Item): Item[] =>
    byStem.get(`${kind}/${value.id.slice(0, 70)}`) ?? [];
  const suspects = incoming.filter((item) => candidatesFor(item).length > 0);
  // Items refer to each other, so assume that each matches its latest copy, then drop mismatches.
  const ids = new Map(suspects.map((item) => [textOf(item), candidatesFor(item).at(-1)!.value.id]));
  const isCopy = (item: Item, copy: Item): boolean => {
    const { value } = withNewIds(model, item, ids.set(textOf(item), copy.value.id));
    return sameData(value, copy.value) || sameData(numbered(value), copy.value);
  };
  for (let count = -1; count !== ids.size;) {
    count = ids.size;
    for (const item of suspects.filter((each) => ids.has(textOf(each)))) {
      if (!candidatesFor(item).some((copy) => isCopy(item, copy))) ids.delete(textOf(item));
    }
  }
  return ids;
}

/** Decides which incoming items to store. One that equals an existing item is skipped. */
export function resolveClashes(
  model: ContentModel,
  present: readonly Item[],
  incoming: readonly Item[],
  choices: Readonly<Record<string, ClashChoice>>,
): ClashResolution {
  const mine = new Map(present.map((item) => [textOf(item), completed(model, item)]));
  const taken = new Set([...present, ...incoming].map(({ value }) => value.id));
  const newIds = new Map<string, string>();
  const admitted: Item[] = [];
  const undecided: Clash[] = [];
  const isUnchanged = (item: Item): boolean => sameData(mine.get(textOf(item)), item);

  const copies = copiesOf(
    model,
    [...mine.values()],
    incoming.map((each) => completed(model, each)),
  );

  let unchanged: Item[] = [];
  const giveNewId = (item: Item): void => {
    const id = freeId(item.value.id, (wanted) => taken.has(wanted));
    taken.add(id);
    newIds.set(textOf(item), id);
    admitted.push(item);
  };
  for (const item of incoming.map((item) => completed(model, item))) {
    const existing = mine.get(textOf(item));
    const isSection = Object.hasOwn(model.settings, item.kind);
    const choice =
      isSection && choices[textOf(item)] === 'both' ? 'replace' : choices[textOf(item)];
    if (isUnchanged(item)) unchanged.push(item);
    else if (!existing || choice === 'replace') admitted.push(item);
    else if (copies.has(textOf(item))) newIds.set(textOf(item), copies.get(textOf(item))!);
    else if (choice === 'both') giveNewId(item);
    else if (!choice) {
      const names = { mine: existing.value.name, theirs: item.value.name };
      undecided.push({ ...keyOf(item), ...names, ...(isSection && { isSection }) });
    }
  }
  // An unchanged item that refers to a renamed one now differs, so it needs a new id too.
  for (let count = 0; count < newIds.size;) {
    count = newIds.size;
    const parted = unchanged.filter((item) => !isUnchanged(withNewIds(model, item, newIds)));
    unchanged = unchanged.filter((item) => !parted.includes(item));
    for (const item of parted) {
      const copy = copies.get(textOf(item));
      if (copy) newIds.set(textOf(item), copy);
      else giveNewId(item);
    }
  }
  const items = admitted.map((item) => {
    const { kind, value } = withNewIds(model, item, newIds);
    const hasSameName =
      newIds.has(textOf(item)) && mine.get(textOf(item))?.value.name === value.name;
    return { kind, value: hasSameName ? numbered(value) : value };
  });
  return { items, undecided };
}
