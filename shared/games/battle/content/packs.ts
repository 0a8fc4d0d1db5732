import { CONTENT_KINDS, packSchema, type BattleContent, type Pack } from '../schema';

/** A later item replaces an earlier one of the same kind and id, and keeps its place. */
export function mergePacks(packs: readonly Pack[]): BattleContent {
  const rules = packs.findLast((pack) => pack.rules)?.rules;
  if (!rules) throw new Error('None of the packs holds the rules.');
  const lists = CONTENT_KINDS.map((kind) => {
    const items = packs.flatMap((pack): { id: string }[] => pack[kind]);
    return [kind, [...new Map(items.map((item) => [item.id, item])).values()]];
  });
  return { ...(Object.fromEntries(lists) as Pack), rules };
}

export function emptyPack(): Pack {
  return packSchema.parse({});
}
