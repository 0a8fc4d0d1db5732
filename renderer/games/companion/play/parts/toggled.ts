export function toggled<Item>(items: readonly Item[], item: Item, on: boolean): Item[] {
  return [...items.filter((other) => other !== item), ...(on ? [item] : [])];
}
