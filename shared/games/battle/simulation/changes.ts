import { z } from 'zod';
import {
  changeContent,
  contentPlaceSchema,
  withChange,
  type ContentChange,
} from '#shared/content/changes';
import type { Refusal } from '#shared/kernel';
import { contentSchema, partySizeSchema, type BattleContent } from '../schema';

const KINDS = [
  'monsters',
  'weapons',
  'items',
  'actions',
  'classes',
  'conditions',
  'terrain',
  'scenarios',
] as const;

/**
 * Where a number stands in the content. In a scenario, the step after `party_sizes` is a number
 * of heroes and not a place in the list. A path to an area means the area's size.
 */
export const placeSchema = contentPlaceSchema.extend({ kind: z.enum(KINDS) });
export type Place = z.infer<typeof placeSchema>;

export const changeSchema = placeSchema.extend({ value: z.number() });
export type Change = z.infer<typeof changeSchema>;

function changedItem(item: object, change: ContentChange): unknown {
  const [first, heroes, ...rest] = change.path;
  if (first !== 'party_sizes' || !('party_sizes' in item)) return withChange(item, change);
  const sizes = z.array(partySizeSchema).parse(item.party_sizes);
  const blank = partySizeSchema.safeParse({ heroes }).data;
  if (blank && !sizes.some((size) => size.heroes === heroes)) sizes.push(blank);
  const place = sizes.findIndex((size) => size.heroes === heroes);
  return withChange({ ...item, party_sizes: sizes }, { ...change, path: [first, place, ...rest] });
}

export function applyChanges(
  content: BattleContent,
  changes: readonly Change[],
): BattleContent | Refusal {
  return changeContent(contentSchema, content, changes, changedItem);
}
