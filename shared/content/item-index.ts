import { noSuch } from '#shared/kernel/suggest';

/** One kind of content, by id. */
export class ItemIndex<Item extends { id: string }> {
  /** The listed items. The others are found only by their ids. */
  readonly all: readonly Item[];
  private readonly byId: Map<string, Item>;
  /** The rules often ask for one item many times in a row. */
  private latestId: string | null = null;
  private latest: Item | null = null;

  constructor(
    private readonly kind: string,
    items: readonly Item[],
    isListed: (item: Item) => boolean = () => true,
  ) {
    this.all = items.filter(isListed);
    this.byId = new Map(items.map((item) => [item.id, item]));
  }

  find(id: string | null | undefined): Item | undefined {
    return id === null || id === undefined ? undefined : this.byId.get(id);
  }

  /** For ids that have been validated; throws on any other. */
  get(id: string): Item {
    if (id === this.latestId) return this.latest!;
    const item = this.byId.get(id);
    if (!item) throw new Error(`The content has ${this.missing(id)}`);
    this.latestId = id;
    return (this.latest = item);
  }

  /** Says that the id is unknown, with a suggestion. */
  missing(id: string): string {
    return noSuch(this.kind, id, this.byId.keys());
  }
}
