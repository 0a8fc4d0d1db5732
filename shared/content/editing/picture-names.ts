import { fieldsOf } from '../reading/schema-shape';
import { itemsOf, type ContentModel, type Item } from './model';

export interface PictureMatch {
  /** The picture's path. */
  path: string;
  /** Empty if no item has its name, or an earlier picture has taken them. */
  items: Item[];
  /** The path of that earlier picture. */
  rival?: string;
}

/** Without case, accents, spaces or punctuation: `Warden’s Mantle` is `wardens-mantle`. */
function bare(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '');
}

/** The key that holds an item's picture, if its kind has one. */
export function pictureKeyOf({ kinds }: ContentModel, kind: string): string | undefined {
  const fields = kinds[kind] ? fieldsOf(kinds[kind].schema) : {};
  return ['portrait', 'icon'].find((key) => key in fields);
}

/**
 * For each picture, the items that have the file's name, or else have it as their id. In a folder
 * that is named after a kind, such as `monsters`, that kind comes first.
 */
export function matchPictures(
  model: ContentModel,
  content: unknown,
  paths: readonly string[],
): PictureMatch[] {
  const all = itemsOf(model, content).filter(({ kind }) => pictureKeyOf(model, kind));
  const indexes = (['name', 'id'] as const).map((key) =>
    Map.groupBy(all, ({ value }) => bare(value[key]) || null),
  );
  const takenBy = new Map<Item, string>();
  return paths.map((path) => {
    const [file = '', folder = ''] = path.split('/').reverse();
    const found = indexes.map((index) => index.get(bare(file.replace(/\.\w+$/, ''))) ?? []);
    const ofKind = found.map((some) => some.filter(({ kind }) => bare(kind) === bare(folder)));
    const wanted = [...ofKind, ...found].find((some) => some.length > 0) ?? [];
    const items = wanted.filter((item) => !takenBy.has(item));
    const rival = items.length === 0 && wanted[0] ? takenBy.get(wanted[0]) : undefined;
    for (const item of items) takenBy.set(item, path);
    return { path, items, rival };
  });
}
