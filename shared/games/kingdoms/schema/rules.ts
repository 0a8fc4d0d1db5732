import { z } from 'zod';
import { idSchema, titled } from '#shared/kernel';
import { againstSchema, statSchema, traitSchema, type Creature } from './cards';
import { PLAYERS } from './play';

const idOf = (refersTo: string): typeof idSchema => idSchema.meta({ refersTo });
const few = z.int().min(0).max(12);

const lossRuleSchema = z.object({
  loses: few.meta({ description: 'With “out of”, the share of the army that falls.' }),
  out_of: few.min(1),
  rounding: z.enum(['down', 'up']).default('down'),
  one_from: few
    .min(1)
    .optional()
    .meta({ title: 'At least one from', description: 'An army this large always loses one.' }),
  order: z
    .array(idOf('creatures'))
    .max(40)
    .default([])
    .meta({ title: 'Who falls first', description: 'Creatures that are not listed fall last.' }),
});
export type LossRule = z.infer<typeof lossRuleSchema>;

export const formulaSchema = z.object({
  ...titled,
  winner: lossRuleSchema.meta({ title: 'The winner' }),
  loser: lossRuleSchema.meta({ title: 'Every other army' }),
  defense_saves: few.default(1).meta({
    description: 'Spared in a beaten army whose Defense is at least its enemy’s strength.',
  }),
});
export type Formula = z.infer<typeof formulaSchema>;

export const MOST_COPIES = 200;

const pileOf = (kind: string) =>
  z.array(z.object({ card: idOf(kind), count: z.int().min(0).max(MOST_COPIES) })).max(12);

export const decksSchema = z.object({
  ...titled,
  hordes: pileOf('creatures').meta({ title: 'Horde deck' }),
  resources: pileOf('resources').meta({ title: 'Resource deck' }),
  supply: pileOf('creatures').meta({ description: 'The creatures that upgrades are taken from.' }),
});
export type Decks = z.infer<typeof decksSchema>;

export const bonusSchema = z.object({
  ...titled,
  trait: traitSchema.optional().meta({ title: 'Only with the trait' }),
  creature: idOf('creatures').optional().meta({ title: 'Only for the creature' }),
  attack: statSchema.meta({ description: 'For each creature that it applies to.' }),
  against: againstSchema,
});
export type Bonus = z.infer<typeof bonusSchema>;

const drawSchema = z.object({ hordes: few, resources: few });
export type Draw = z.infer<typeof drawSchema>;

export const rulesetSchema = z.object({
  ...titled,
  turns: few.min(1),
  opening_hand: drawSchema,
  turn_draw: drawSchema.meta({ title: 'Drawn each turn' }),
  catch_up: z
    .array(
      z.object({
        players: z.int().min(PLAYERS.least).max(PLAYERS.most),
        leader: drawSchema.meta({ title: 'A leader draws' }),
        others: drawSchema.meta({ title: 'The others draw' }),
      }),
    )
    .max(PLAYERS.most)
    .optional()
    .meta({
      title: 'Catch-up draws',
      description:
        'Replaces the draw of each turn once a battle is won. A leader has won the most.',
    }),
  decks: idOf('decks'),
  formula: idOf('formulas').meta({ title: 'Survivor formula' }),
  bonuses: z.array(idOf('bonuses')).max(24).default([]).meta({ title: 'Contextual bonuses' }),
  stack: z
    .array(z.object({ take: few.min(1), from: z.array(idOf('artifacts')).min(1).max(24) }))
    .max(12)
    .meta({
      title: 'Artifact stack',
      description: 'From the top. Each layer is drawn by lot and keeps the order of its list.',
    }),
  score: z.object({
    artifact: few.meta({ title: 'Points for an artifact' }),
    battle: few.meta({ title: 'Points for a battle won' }),
    attack_per_point: statSchema.min(1).meta({ title: 'Attack in hand for a point' }),
  }),
});
export type Ruleset = z.infer<typeof rulesetSchema>;

export function bonusApplies(creature: Creature, bonus: Bonus): boolean {
  const { trait = creature.trait, creature: id = creature.id } = bonus;
  return trait === creature.trait && id === creature.id;
}
