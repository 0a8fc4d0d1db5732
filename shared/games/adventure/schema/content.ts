import { z } from 'zod';
import { itemLists, titled } from '#shared/kernel';
import { heroSchema, monsterSchema } from './creature';
import { storySchema } from './story';
import { bonusSchema, diceSchema, percentSchema } from './terms';

const carried = (description: string) => bonusSchema.default(0).meta({ description });

const itemSchema = z.object({
  ...titled,
  heals: diceSchema.optional().meta({ description: 'Used up on one hero.' }),
  damage: diceSchema.optional().meta({ description: 'Used up in a fight, on every monster.' }),
  luck: carried('Added to every check while it is carried.'),
  armour: carried('Added to every hero’s armour class while it is carried.'),
  might: carried('Added to the first blow of every attack while it is carried.'),
});
export type Item = z.infer<typeof itemSchema>;

const turns = z.int().min(1).max(9);
const amount = z.int().min(0).max(99);

const rulesetSchema = z.object({
  ...titled,
  escape_roll: z.int().min(1).max(20).meta({ description: 'The d20 that ends a grapple.' }),
  bleed_percent: percentSchema.meta({ description: 'Of maximum hit points, rounded up.' }),
  bleed_turns: turns,
  blind_penalty: amount.meta({ description: 'Taken off a blinded creature’s rolls to hit.' }),
  rage_damage: amount,
  rage_turns: turns,
  revive_percent: percentSchema.meta({ description: 'Of maximum hit points, rounded up.' }),
  levels: z
    .array(z.int().min(1).max(999_999))
    .max(19)
    .meta({ description: 'The XP needed for level 2, level 3 and so on.' }),
  hp_per_level: amount.meta({ title: 'Hit points a level' }),
  damage_per_level: amount.meta({ description: 'Added to the first blow of every attack.' }),
});
export type Ruleset = z.infer<typeof rulesetSchema>;

export const contentSchema = itemLists({
  stories: storySchema,
  heroes: heroSchema,
  monsters: monsterSchema,
  items: itemSchema,
  rulesets: rulesetSchema,
});
export type AdventureContent = z.infer<typeof contentSchema>;
