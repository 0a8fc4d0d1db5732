import { z } from 'zod';
import { heroSchema, idFromName, packSchema, type ContentKind, type Pack } from '../schema';
import { idSchema } from '#shared/kernel';
import { conformSource, failedReading, type Reading } from '#shared/content/reading/document';
import { encodeText } from '#shared/content/files/encoding';
import { asPack, isSituation, listsOf } from '#shared/content/packs/file-kind';
import type { PackFormat } from '#shared/content/packs/pack-format';
import { didYouMean, fileError, listChoices } from '#shared/content/diagnostics';
import { withArenasAsMaps } from './prototype-arenas';
import { withPrototypeMonsters } from './prototype-monsters';
import { respellStates } from './references';
import { readSource, type Source } from '#shared/content/reading/source';
import { findEntry } from '#shared/content/reading/source-node';

/** Gives those without an id one made from their name, different from all the others. */
export function withIds<Item extends { id?: string | undefined; name: string }>(
  items: readonly Item[],
): (Item & { id: string })[] {
  const taken = new Set(items.map((item) => item.id));
  const counts = new Map<string, number>();
  return items.map((item) => {
    if (item.id !== undefined) return { ...item, id: item.id };
    const stem = idFromName(item.name).slice(0, 70).trim() || 'hero';
    let [id, count] = [stem, counts.get(stem) ?? 1];
    while (taken.has(id)) id = `${stem}-${++count}`;
    counts.set(stem, count);
    taken.add(id);
    return { ...item, id };
  });
}

export const packFileSchema: z.ZodType<Pack> = packSchema.extend({
  heroes: z
    .array(heroSchema.extend({ id: idSchema.optional() }))
    .transform(withIds)
    .default([]),
});

/** Reads one content file by itself. `assembleContent` checks what it refers to. */
export function readPack(fileName: string, bytes: Uint8Array): Reading<Pack> {
  return conformPack(readSource(fileName, bytes));
}

export function conformPack(written: Source): Reading<Pack> {
  const source = withArenasAsMaps(written);
  const { file, root } = source;
  if (root && isSituation(root)) {
    const message = 'this is a situation, not content; play it with `beadwheel run`';
    return failedReading(file, [fileError(file, message)]);
  }
  return conformAsPack(inPackForm(source, { packSchema }));
}

/** Reads a file of a game whose packs are lists of items and nothing else. */
export function conformLists(source: Source, format: PackFormat): Reading<object> {
  return conformSource(inPackForm(source, format), format.packSchema);
}

function inPackForm(source: Source, layout: Pick<PackFormat, 'packSchema'>): Source {
  if (!source.root) return source;
  const root = asPack(source.root, layout);
  if (root) return { ...source, root };
  const key = source.root.kind === 'map' ? source.root.entries[0]?.key : undefined;
  const kinds = listsOf(layout);
  const hint = didYouMean(key ?? '', kinds) || `; it needs a list under ${listChoices(kinds)}`;
  const message = `the file holds no content${hint}`;
  const problem = source.place({ severity: 'error', offset: source.root.offset, message });
  return { ...source, root, problems: [...source.problems, problem] };
}

/** Reads the text of one bare item, as a pack that holds only it. */
export function readItemYaml(kind: ContentKind, text: string, file = 'source'): Reading<Pack> {
  const source = readSource(file, encodeText(text));
  if (!source.root) return failedReading(file, source.problems);
  const { offset } = source.root;
  const wrapped = source.root.kind === 'map' && source.root.entries.length === 1;
  const value = (wrapped && findEntry(source.root, kind)?.value) || source.root;
  return conformAsPack({
    ...source,
    root: { kind: 'map', offset, entries: [{ key: kind, offset, value }] },
  });
}

function conformAsPack(source: Source): Reading<Pack> {
  const reading = conformSource(
    { ...source, root: source.root && withPrototypeMonsters(source.root) },
    packFileSchema,
  );
  for (const draft of [reading.draft, reading.secondDraft]) draft?.monsters.forEach(respellStates);
  return reading;
}
