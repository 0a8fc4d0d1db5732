import {
  keyOf,
  keyText,
  listOf,
  needsOf,
  packOf,
  sameData,
  type Item,
  type ItemKey,
} from '#shared/content/editing';
import {
  picturesUsedBy,
  readAttachment,
  safeFileName,
  writePackFiles,
  writePackZip,
  type NamedBytes,
} from '#shared/content';
import { modelOf, type Library } from './library';
import { savedItems } from './library-listing';
import type { ServiceContext } from './service';
import { UserError } from './user-error';

export interface Selection {
  game: string;
  keys: ItemKey[];
}

/** The items that the chosen ones refer to, except unchanged shipped ones. */
export function dependenciesOf(library: Library, { game, keys }: Selection): Item[] {
  const isShipped = ({ kind, value }: Item): boolean =>
    listOf(library.shipped(game), kind).some((shipped) => sameData(shipped, value));
  return needsOf(modelOf(game), savedItems(library, game), keys).filter((item) => !isShipped(item));
}

/** The chosen items as they were last saved, with their dependencies and pictures. */
export function exportPack(
  { library, storage }: ServiceContext,
  selection: Selection,
  form: 'zip' | 'folder',
): NamedBytes[] {
  const { game, keys } = selection;
  const wanted = new Set([...keys, ...dependenciesOf(library, selection).map(keyOf)].map(keyText));
  const items = savedItems(library, game).filter((item) => wanted.has(keyText(keyOf(item))));
  if (items.length === 0 || items.length < wanted.size) {
    throw new UserError('Something that you chose is not saved in the library.');
  }
  for (const item of items) {
    const reason = library.today(game).setAside.get(keyText(keyOf(item)));
    if (reason) throw new UserError(`“${item.value.name}” needs repair first: ${reason}`);
  }
  const pack = packOf(modelOf(game), library.toStore(game, items));
  const pictures = picturesUsedBy(pack).flatMap((hash) => {
    const bytes = storage.pictures.get(hash);
    return (bytes && readAttachment(bytes)) ?? [];
  });
  if (form === 'folder') return writePackFiles(pack, pictures, modelOf(game));
  const title = (keys.length === 1 && keys[0]?.id) || 'beadwheel-pack';
  return [{ name: safeFileName(title, 'zip'), bytes: writePackZip(pack, pictures, modelOf(game)) }];
}
