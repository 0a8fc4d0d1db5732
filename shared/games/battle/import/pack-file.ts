import { z } from 'zod';
import { fileError } from '#shared/content/diagnostics';
import { inPackForm, isPatchInPack } from '#shared/content/packs/file-kind';
import { conformSource, failedReading, type Reading } from '#shared/content/reading/document';
import type { Source } from '#shared/content/reading/source';
import { findEntry, type SourceNode } from '#shared/content/reading/source-node';
import { idSchema } from '#shared/kernel';
import { heroSchema, idFromName, packSchema, type Pack } from '../schema';
import { withArenasAsMaps } from './prototype-arenas';
import { withPrototypeMonsters } from './prototype-monsters';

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

/** Tells a situation from content by its keys. */
export function isSituation(root: SourceNode): boolean {
  const [only, second] = root.kind === 'list' ? root.items : [];
  if (only && !second) return isSituation(only);
  const has = (key: string): boolean => findEntry(root, key) !== undefined;
  return has('steps') || has('expect') || (has('map') && (has('heroes') || has('game')));
}

/** Reads one content file, in our form or the prototype's. References are checked later. */
export function conformPack(written: Source): Reading<Pack> {
  const source = withArenasAsMaps(written);
  if (source.root && isSituation(source.root)) {
    const message = 'this is a situation, not content; play it with `beadwheel run`';
    return failedReading(source.file, [fileError(source.file, message)]);
  }
  const pack = inPackForm(source, { packSchema });
  return conformSource(
    { ...pack, root: pack.root && withPrototypeMonsters(pack.root) },
    packFileSchema,
    isPatchInPack,
  );
}
