import { z } from 'zod';
import { artifactSchema, creatureSchema, resourceSchema } from './cards';
import { bonusSchema, decksSchema, formulaSchema, rulesetSchema } from './rules';

export const contentSchema = z.object({
  creatures: z.array(creatureSchema).default([]),
  resources: z.array(resourceSchema).default([]),
  artifacts: z.array(artifactSchema).default([]),
  formulas: z.array(formulaSchema).default([]),
  decks: z.array(decksSchema).default([]),
  bonuses: z.array(bonusSchema).default([]),
  rulesets: z.array(rulesetSchema).default([]),
});
export type KingdomsContent = z.infer<typeof contentSchema>;
