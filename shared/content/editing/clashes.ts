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

const textOf = (item: Item): string => keyText(keyOf(item));

function numbered(value: Item['value']): Item['value'] {
  return { ...value, name: `${value.name.slice(0, 30)} ${value.id.split('-').at(-1)}` };
}

/** The ids under which newcomers came in before, when both were kept. */
function copiesOf(
  model: ContentModel,
  present: readonly Item[],
  newcomers: readonly Item[],
): Map<string, string> {
  const byStem = Map.groupBy(
    present.filter(({ value }) => /-\d+$/.test(value.id)),
    ({ kind, value }) => `${kind}/${value.id.replace(/-\d+$/, '')}`,
  );
  const candidatesFor = ({ kind, value }: Item): Item[] =>
    byStem.get(`${kind}/${value.id.slice(0, 70)}`) ?? [];
  const suspects = newcomers.filter((item) => candidatesFor(item).length > 0);
  // Items name each other, so each is first taken to be its last copy, and then held to that.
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

/** Sorts newcomers against what is there. One that equals what is there is no clash, and no change. */
export function resolveClashes(
  model: ContentModel,
  present: readonly Item[],
  newcomers: readonly Item[],
  choices: Readonly<Record<string, ClashChoice>>,
): Admission {
  const mine = new Map(present.map((item) => [textOf(item), completed(model, item)]));
  const taken = new Set([...present, ...newcomers].map(({ value }) => value.id));
  const newIds = new Map<string, string>();
  const admitted: Item[] = [];
  const undecided: Clash[] = [];
  const isUnchanged = (item: Item): boolean => sameData(mine.get(textOf(item)), item);

  const copies = copiesOf(
    model,
    [...mine.values()],
    newcomers.map((each) => completed(model, each)),
  );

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
    else if (copies.has(textOf(item))) newIds.set(textOf(item), copies.get(textOf(item))!);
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
    for (const twin of parted) {
      const copy = copies.get(textOf(twin));
      if (copy) newIds.set(textOf(twin), copy);
      else giveNewId(twin);
    }
  }
  const items = admitted.map((item) => {
    const { kind, value } = withNewIds(model, item, newIds);
    const isNamesake =
      newIds.has(textOf(item)) && mine.get(textOf(item))?.value.name === value.name;
    return { kind, value: isNamesake ? numbered(value) : value };
  });
  return { items, undecided };
}
