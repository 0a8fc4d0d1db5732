import { formatDiagnostic, type Picture } from '#shared/content';
import { compose, keyText, type ContentModel, type Item } from '#shared/content/editing';
import { messageOf } from '#shared/kernel';
import { shippedWith } from '#electron/host/content';
import { FolderReader } from '#electron/host/project/folder-reader';
import { librarySide, reconcile, type Step } from '#electron/host/project/sides';
import { dataFolder, shippedDataDir } from '#electron/storage/locations';
import { readStores, type Stores } from '#electron/storage/library-reader';
import { printLines } from './output';

const warn = (...lines: string[]): void =>
  printLines(
    lines.map((line) => `warning: ${line}`),
    process.stderr,
  );

/** What the app will take from the project folder when it next looks, found once for a run. */
let arrivals: { steps: Step[]; pictures: Picture[] } | undefined;

function readArrivals(stores: Stores): typeof arrivals {
  const folder = stores.preferences.get('project');
  if (typeof folder !== 'string') return undefined;
  const shipped = new Map<ContentModel, unknown>();
  const reader = new FolderReader(folder, (model) => {
    if (!shipped.has(model)) shipped.set(model, shippedWith(model, shippedDataDir()).content);
    return shipped.get(model);
  });
  const library = librarySide(stores);
  try {
    reader.scan();
    if (reader.isMissing(library)) throw new Error('it is missing or empty');
  } catch (error) {
    warn(`the library stands in for ${folder}: ${messageOf(error)}`);
    return { steps: [], pictures: [] };
  }
  const state = reader.read(library);
  const steps = reconcile(library, state);
  const errors = state.problems.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) {
    warn(`files in ${folder} have errors, so their last good version counts`);
    printLines(errors.map(formatDiagnostic), process.stderr);
  }
  for (const { ref, file } of steps.filter(({ action }) => action === 'conflict')) {
    warn(
      `${keyText(ref)} changed in both ${file} and the app, whose version counts until you choose there`,
    );
  }
  return { steps: steps.filter(({ action }) => action === 'take'), pictures: reader.pictures() };
}

/** A library that cannot be read does not stop a command, which may not need it. */
function ownItems(folder: string, game: string): Item[] {
  try {
    const read = readStores(folder, 'library_items', (stores) => {
      const items = new Map(stores.items.list(game).map((kept) => [keyText(kept), kept as Item]));
      arrivals ??= readArrivals(stores);
      for (const { ref, theirs } of arrivals?.steps.filter((step) => step.ref.game === game) ??
        []) {
        if (theirs) items.set(keyText(ref), { kind: ref.kind, value: theirs.value });
        else items.delete(keyText(ref));
      }
      return [...items.values()];
    });
    return read ?? [];
  } catch (error) {
    warn(`the library in ${folder} is left out: ${messageOf(error)}`);
    return [];
  }
}

/** The content with the Workshop's saved items, and its project folder, laid over it. */
export function withLibrary<Content>(
  model: ContentModel<Content>,
  base: Content,
  data: string | undefined,
): Content {
  const { content, setAside } = compose(model, base, ownItems(dataFolder(data), model.game));
  for (const [key, reason] of setAside) warn(`${key} of the library is left out: ${reason}`);
  return content;
}

/** The pictures of the project folder, once `withLibrary` has read it. */
export function projectPictures(): Picture[] {
  return arrivals?.pictures ?? [];
}

/** A named version of a game's library, laid over the content. Undefined if it has none so called. */
export function withVersion<Content>(
  model: ContentModel<Content>,
  base: Content,
  data: string | undefined,
  name: string,
): Content | undefined {
  const items = readStores(dataFolder(data), 'versions', ({ history }) => {
    const version = history.versions(model.game).find((each) => each.name === name);
    return version && history.itemsAt(model.game, version.revision);
  });
  return items && compose(model, base, items).content;
}
