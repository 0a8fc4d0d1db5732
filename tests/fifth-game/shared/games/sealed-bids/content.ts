import { z } from 'zod';
import { defineModel } from '#shared/content/editing/define-model';
import { itemLists, titled } from '#shared/kernel';

export const MAX_VALUE = 99;

/** One list for each kind of item. The file readers and the editor's form are made from it. */
export const contentSchema = itemLists({
  cards: z.object({ ...titled, value: z.int().min(1).max(MAX_VALUE) }),
});
export type Content = z.infer<typeof contentSchema>;

export const model = defineModel({
  game: 'sealed-bids',
  schema: contentSchema,
  nouns: { cards: 'card' },
  blank: () => ({ value: 1 }),
});
