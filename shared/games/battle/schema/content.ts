import { z } from 'zod';
import { styleSchema } from '#shared/print/style';
import { actionSchema } from './action';
import { campaignSchema } from './campaign';
import { conditionSchema } from './condition';
import { classSchema, heroSchema } from './hero';
import { itemSchema, weaponSchema } from './item';
import { mapSchema } from './map';
import { identifiedMonsterSchema } from './monster';
import { rulesSchema } from './rules';
import { scenarioSchema } from './scenario';
import { difficultySchema, extraStatSchema } from './terms';
import { terrainSchema } from './terrain';

const lists = {
  actions: z.array(actionSchema).default([]),
  conditions: z.array(conditionSchema).default([]),
  terrain: z.array(terrainSchema).default([]),
  weapons: z.array(weaponSchema).default([]),
  items: z.array(itemSchema).default([]),
  classes: z.array(classSchema).default([]),
  heroes: z.array(heroSchema).default([]),
  monsters: z.array(identifiedMonsterSchema).default([]),
  maps: z.array(mapSchema).default([]),
  scenarios: z.array(scenarioSchema).default([]),
  campaigns: z.array(campaignSchema).default([]),
  extra_stats: z.array(extraStatSchema).default([]),
  styles: z.array(styleSchema).default([]),
};

export type ContentKind = keyof typeof lists;
export const CONTENT_KINDS = Object.keys(lists) as ContentKind[];

/** One content file: any of the lists, and perhaps the rules. */
export const packSchema = z.object({ rules: rulesSchema.optional(), ...lists });
export type Pack = z.infer<typeof packSchema>;

/** All that a battle is built over. */
export const contentSchema = z.object({
  rules: rulesSchema,
  ...lists,
  /** Set by `contentAt`: the changes of this level have been made. */
  difficulty: difficultySchema.optional(),
});
export type BattleContent = z.infer<typeof contentSchema>;
