import type { z } from 'zod';
import { itemLists } from '#shared/kernel';
import { artifactSchema, creatureSchema, resourceSchema } from './cards';
import { bonusSchema, decksSchema, formulaSchema, rulesetSchema } from './rules';

export const contentSchema = itemLists({
  creatures: creatureSchema,
  resources: resourceSchema,
  artifacts: artifactSchema,
  formulas: formulaSchema,
  decks: decksSchema,
  bonuses: bonusSchema,
  rulesets: rulesetSchema,
});
export type KingdomsContent = z.infer<typeof contentSchema>;
