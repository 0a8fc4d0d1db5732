import { completed } from './checking';
import { sameData } from './data';
import { freeId, withNewIds } from './links';
import { keyOf, keyText, type ContentModel, type Item, type ItemKey } from './model';

/** Keep mine and pass the newcomer over, replace mine, or give the newcomer another id. */
export const CLASH_CHOICES = ['keep', 'replace', 'both'] as const;
export type ClashChoice = (typeof CLASH_CHOICES)[number];

export interface Clash extends ItemKey {
  mine: string;
  theirs: string;
}

export interface Admission {
  /** What to store, if nothing is `undecided`. */
  items: Item[];
  undecided: Clash[];
}

/** Sorts newcomers against what is there. One that equals what is there is no clash, and no change. */
export function admit(
  model: ContentModel,
  present: readonly Item[],
  newcomers: readonly Item[],
  choices: Readonly<Record<string, ClashChoice>>,
): Admission {
  const textOf = (item: Item): string => keyText(keyOf(item));
  const mine = new Map(present.map((item) => [textOf(item), completed(model, item)]));
  const taken = new Set([...present, ...newcomers].map(({ value }) => value.id));
  const newIds = new Map<string, string>();
  const admitted: Item[] = [];
  const undecided: Clash[] = [];
  const isUnchanged = (item: Item): boolean => sameData(mine.get(textOf(item)), item);

  let twins: Item[] = [];
  const giveNewId = (item: Item): void => {
    const id = freeId(item.value.id, (wanted) => taken.has(wanted));
    taken.add(id);
    newIds.set(textOf(item), id);
    admitted.push(item);
  };
  for (const item of newcomers.map((newcomer) => completed(model, newcomer))) {
    const rival = mine.get(textOf(item));
    const choice = choices[textOf(item)];
    if (isUnchanged(item)) twins.push(item);
    else if (!rival || choice === 'replace') admitted.push(item);
    else if (choice === 'both') giveNewId(item);
    else if (!choice) {
      undecided.push({ ...keyOf(item), mine: rival.value.name, theirs: item.value.name });
    }
  }
  // A twin of mine that names a renamed newcomer is a twin no longer, and comes in beside it.
  for (let count = 0; count < newIds.size;) {
    count = newIds.size;
    const parted = twins.filter((twin) => !isUnchanged(withNewIds(model, twin, newIds)));
    twins = twins.filter((twin) => !parted.includes(twin));
    parted.forEach(giveNewId);
  }
  const items = admitted.map((item) => {
    const { kind, value } = withNewIds(model, item, newIds);
    const isNamesake =
      newIds.has(textOf(item)) && mine.get(textOf(item))?.value.name === value.name;
    const name = `${value.name.slice(0, 30)} ${value.id.split('-').at(-1)}`;
    return { kind, value: isNamesake ? { ...value, name } : value };
  });
  return { items, undecided };
}
