import { noSuch } from '#shared/kernel/suggest';

type List = readonly { id: string }[];

const places = new WeakMap<List, ReadonlyMap<string, number>>();

/** Where each id is in a list. It is kept, so the list must not change afterwards. */
export function placesIn(list: List): ReadonlyMap<string, number> {
  if (!places.has(list)) places.set(list, new Map(list.map(({ id }, at) => [id, at])));
  return places.get(list)!;
}

export function findIn<Item extends { id: string }>(
  list: readonly Item[],
  id: string,
): Item | undefined {
  return list[placesIn(list).get(id) ?? -1];
}

/** A copy in which each item replaces the one of its id, or else comes last. */
export function withReplaced<Item extends { id: string }>(
  list: readonly Item[],
  items: readonly Item[],
): Item[] {
  const [copy, known] = [[...list], placesIn(list)];
  const added = new Map<string, Item>();
  for (const item of items) {
    if (known.has(item.id)) copy[known.get(item.id)!] = item;
    else added.set(item.id, item);
  }
  if (added.size > 0) return [...copy, ...added.values()];
  places.set(copy, known);
  return copy;
}

/** One kind of content, by id. It reads items only when asked, since each save makes a new index. */
export class ItemIndex<Source extends { id: string }, Item = Source> {
  private readonly found = new Map<string, Item>();
  private listed: readonly Item[] | null = null;
  /** The rules often ask for one item many times in a row. */
  private latestId: string | null = null;
  private latest: Item | null = null;

  constructor(
    private readonly kind: string,
    private readonly sources: readonly Source[],
    private readonly isListed: (source: Source) => boolean = () => true,
    private readonly compile = (source: Source): Item => source as unknown as Item,
  ) {}

  /** The listed items. The others are found only by their ids. */
  get all(): readonly Item[] {
    return (this.listed ??= this.sources.filter(this.isListed).map(this.compile));
  }

  find(id: string | null | undefined): Item | undefined {
    return id === null || id === undefined ? undefined : (this.found.get(id) ?? this.read(id));
  }

  /** For ids that have been validated; throws on any other. */
  get(id: string): Item {
    if (id === this.latestId) return this.latest!;
    const item = this.find(id);
    if (!item) throw new Error(`The content has ${this.missing(id)}`);
    this.latestId = id;
    return (this.latest = item);
  }

  /** Says that the id is unknown, with a suggestion. */
  missing(id: string): string {
    return noSuch(this.kind, id, placesIn(this.sources).keys());
  }

  private read(id: string): Item | undefined {
    const source = findIn(this.sources, id);
    if (source) this.found.set(id, this.compile(source));
    return this.found.get(id);
  }
}
