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
 * For each picture, the items whose name or id is the file's name. In a folder that is named after
 * a kind, such as `monsters`, a picture goes only to that kind.
 */
export function matchPictures(
  model: ContentModel,
  content: unknown,
  paths: readonly string[],
): PictureMatch[] {
  const named = itemsOf(model, content)
    .filter(({ kind }) => pictureKeyOf(model, kind))
    .flatMap((item) => {
      const names = new Set([item.value.name, item.value.id].map(bare));
      return [...names].filter(Boolean).map((name) => ({ name, item }));
    });
  const byName = Map.groupBy(named, ({ name }) => name);
  const takenBy = new Map<Item, string>();
  return paths.map((path) => {
    const [file = '', folder = ''] = path.split('/').reverse();
    const namesakes = byName.get(bare(file.replace(/\.\w+$/, '')))?.map(({ item }) => item) ?? [];
    const ofKind = namesakes.filter(({ kind }) => bare(kind) === bare(folder));
    const wanted = ofKind.length > 0 ? ofKind : namesakes;
    const items = wanted.filter((item) => !takenBy.has(item));
    const rival = items.length === 0 && wanted[0] ? takenBy.get(wanted[0]) : undefined;
    for (const item of items) takenBy.set(item, path);
    return { path, items, rival };
  });
}
