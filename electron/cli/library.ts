import { compose, type ContentModel, type Item } from '#shared/content/editing';
import { messageOf } from '#shared/kernel';
import { dataFolder } from '#electron/storage/locations';
import { readLibrary } from '#electron/storage/library-reader';

/** A library that cannot be read does not stop a command, which may not need it. */
function ownItems(folder: string, game: string): Item[] {
  try {
    return readLibrary(folder, game);
  } catch (error) {
    const cause = messageOf(error);
    console.error(`warning: the library in ${folder} is left out: ${cause}`);
    return [];
  }
}

/** The content with the Workshop's saved items laid over it. */
export function withLibrary<Content>(
  model: ContentModel<Content>,
  base: Content,
  data: string | undefined,
): Content {
  const { content, setAside } = compose(model, base, ownItems(dataFolder(data), model.game));
  for (const [key, reason] of setAside) {
    console.error(`warning: ${key} of the library is left out: ${reason}`);
  }
  return content;
}
