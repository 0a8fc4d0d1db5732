import { z } from 'zod';
import { refuse, type Refusal } from '#shared/kernel';
import type { Simulator } from './experiment';
import type { Replacement, Variant } from './study';

/** A part of a game that can be taken away, such as a state, an action or an item. */
export interface Mechanic extends Pick<Variant, 'needs'> {
  kind: string;
  id: string;
  /** The id of what it belongs to, if its own id is not unique. */
  owner?: string;
  name: string;
  /** The items as they are without it. */
  items: Replacement[];
  /** The row of `USED` that counts its uses. Missing if it works without being used. */
  counter?: string;
  /** No game is played without it, so its loss is no news. */
  basic?: boolean;
}

/** Content with these items in place of its own, each checked by the game's schema. */
export function withReplacements(
  { module: { contentSchema } }: Simulator,
  content: unknown,
  items: readonly Replacement[] = [],
): object | Refusal {
  const lists = { ...(content as Record<string, { id: string }[]>) };
  const shape = contentSchema instanceof z.ZodObject ? contentSchema.shape : {};
  for (const { kind, value } of items) {
    const isList = Object.hasOwn(shape, kind) && Array.isArray(lists[kind]);
    if (!isList) return refuse(`The content has no list of ${kind}.`);
    const { data, error } = z.safeParse(shape[kind] as z.ZodType<{ id: string }[]>, [value]);
    if (!data) return refuse(`${kind}.${value.id} is not valid. ${z.prettifyError(error)}`);
    lists[kind] = lists[kind]!.map((own) => (own.id === value.id ? data[0]! : own));
  }
  return lists;
}
