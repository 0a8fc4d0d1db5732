import { ContentStore, loadShipped } from '#electron/host/content';
import { shippedDataDir } from '#electron/storage/locations';
import { assembleContent, encodeText, readPackContents } from '#shared/content';
import type { ContentModel } from '#shared/content/editing';
import type { Assembly } from '#shared/content';

const dataDir = shippedDataDir();
const loaded = new Map<ContentModel, Assembly<unknown>>();

/** A game's files in `data`, with their warnings. Throws at an error, naming its place. */
export function shippedAssembly<Content>(model: ContentModel<Content>): Assembly<Content> {
  if (!loaded.has(model)) loaded.set(model, loadShipped(model, dataDir));
  return loaded.get(model) as Assembly<Content>;
}

export function shippedContent<Content>(model: ContentModel<Content>): Content {
  return shippedAssembly(model).content;
}

/** With files, folders or zips laid over it, as by `--pack`. */
export function loadWithPacks<Content>(model: ContentModel<Content>, packs: string[]) {
  const shelf = new ContentStore({ dataDir, packs });
  return { content: shelf.withPacks(model), pictures: shelf.pictures, problems: shelf.problems };
}

/** Lays files, given by name and text, over the shipped content. */
export function readContent<Content>(
  model: ContentModel<Content>,
  texts: Record<string, string>,
): Assembly<Content> {
  const files = Object.entries(texts).map(([name, text]) => ({ name, bytes: encodeText(text) }));
  const { readings } = readPackContents(files, {
    formats: [model],
    contentOf: () => shippedContent(model),
  });
  return assembleContent(model, [readings], shippedContent(model));
}
