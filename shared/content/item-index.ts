import { noSuch } from '#shared/kernel/suggest';

/** One kind of content, by id. */
export class ItemIndex<Item extends { id: string; campaign_only?: boolean }> {
  /** All that is on offer. What is `campaign_only` is found only by its id. */
  readonly all: readonly Item[];
  private readonly byId: Map<string, Item>;

  constructor(
    private readonly kind: string,
    items: readonly Item[],
    isListed = (item: Item): boolean => !item.campaign_only,
  ) {
    this.all = items.filter(isListed);
    this.byId = new Map(items.map((item) => [item.id, item]));
  }

  find(id: string | null | undefined): Item | undefined {
    return id === null || id === undefined ? undefined : this.byId.get(id);
  }

  /** For ids that validation has vouched for. */
  get(id: string): Item {
    const item = this.byId.get(id);
    if (!item) throw new Error(`The content has ${this.missing(id)}`);
    return item;
  }

  /** Says that the id is unknown, with a suggestion. */
  missing(id: string): string {
    return noSuch(this.kind, id, this.byId.keys());
  }
}
