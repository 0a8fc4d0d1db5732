import type { z } from 'zod';
import { itemLists } from '#shared/kernel';
import { styleSchema } from '#shared/print/style';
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
  styles: styleSchema,
});
export type KingdomsContent = z.infer<typeof contentSchema>;
