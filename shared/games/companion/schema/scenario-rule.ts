import { z } from 'zod';
import { idSchema, nameSchema } from '#shared/kernel';
import { formulaOf, quantityOf } from './formula';
import {
  CONDITIONS,
  effectsSchema,
  ELEMENTS,
  IMMUNITIES,
  markerSchema,
  ordinalsSchema,
  placeKeys,
  proseSchema,
  reference,
  references,
  RESULTS,
  STRENGTHS,
  wordsSchema,
} from './terms';

const conditions = z.array(z.enum(CONDITIONS)).max(20);
const tags = z.array(markerSchema).max(10).optional();

/** Which figures are meant. Each key that is given narrows the choice. */
const selectorKeys = {
  /** `party` is the characters with their summons. */
  who: z.enum(['characters', 'party', 'monsters', 'objectives', 'all']).default('characters'),
  monsters: references('monsters'),
  objectives: z.array(idSchema).max(40).optional(),
  classes: references('classes'),
  marker: markerSchema.optional(),
  tags,
  where: formulaOf('HP < H', 'H', 'HP').optional(),
  has: conditions.optional(),
  lacks: conditions.optional(),
};
export type Selector = z.infer<z.ZodObject<typeof selectorKeys>>;

const count = quantityOf('R').optional();

const checkSchema = z.discriminatedUnion('check', [
  /** At least `count` are in play; by default one. */
  z.object({ check: z.literal('present'), ...selectorKeys, count }),
  /** At most `count` are in play; by default none. */
  z.object({ check: z.literal('gone'), ...selectorKeys, count }),
  /** At least `count` have fallen; by default one. */
  z.object({ check: z.literal('killed'), ...selectorKeys, count }),
  z.object({ check: z.literal('looted'), treasure: nameSchema.optional(), count }),
  z.object({ check: z.literal('applied'), rules: ordinalsSchema }),
]);
export type RuleCheck = z.infer<typeof checkSchema>;

/** F is the number of figures in play that the rule's first check names. */
const amount = quantityOf('R', 'F', 'X').default(1);
const health = quantityOf('R', 'F', 'X', 'H', 'HP').default(1);
const change = quantityOf('R', 'F', 'H').optional();
/** A perk can spare a character a `penalty`. */
const aimed = { ...selectorKeys, penalty: z.boolean().optional() };

function effect<Type extends string, Keys extends z.ZodRawShape>(type: Type, keys: Keys) {
  return z.object({ effect: z.literal(type), ...keys });
}

const ruleEffectSchema = z.discriminatedUnion('effect', [
  effect('spawn', {
    ...placeKeys,
    count: amount,
    /** The marker on the map at which it is set up. */
    near: markerSchema.optional(),
    marker: markerSchema.optional(),
    tags,
    /** It does not act in the round in which it arrives. */
    summoned: z.boolean().optional(),
  }),
  effect('objective', { objective: idSchema, count: amount, marker: markerSchema.optional() }),
  effect('damage', { value: health, ...aimed }),
  effect('heal', { value: health, ...aimed }),
  effect('set-health', { value: health, ...aimed }),
  effect('give', { conditions: effectsSchema, ...aimed }),
  effect('cure', { conditions, ...aimed }),
  effect('cards', { card: z.enum(['curse', 'bless', 'minus-one']), count: amount, ...aimed }),
  /** A dormant figure takes no turn. */
  effect('sleep', selectorKeys),
  effect('wake', selectorKeys),
  effect('remove', selectorKeys),
  effect('transform', { monster: reference('monsters'), ...selectorKeys }),
  /** Added to the numbers of these monsters, those yet to come too, while the rule stands. */
  effect('stats', {
    monsters: references('monsters'),
    name: nameSchema.optional(),
    health: change,
    move: change,
    attack: change,
    range: change,
    shield: change,
    retaliate: change,
    conditions: effectsSchema.optional(),
    immunities: z.array(z.enum(IMMUNITIES)).optional(),
    text: wordsSchema.optional(),
  }),
  effect('element', { element: z.enum(ELEMENTS), strength: z.enum(STRENGTHS).default('strong') }),
  effect('reveal', { rooms: ordinalsSchema }),
  effect('section', { section: idSchema }),
  effect('disable', { rules: ordinalsSchema }),
  effect('finish', { result: z.enum(RESULTS) }),
]);
export type RuleEffect = z.infer<typeof ruleEffectSchema>;
export type EffectOf<Type extends RuleEffect['effect']> = Extract<RuleEffect, { effect: Type }>;

export const scenarioRuleSchema = z.object({
  /** `whenever` is each time that its checks turn true. */
  when: z.enum(['round-start', 'round-end', 'turn-end', 'whenever']).default('round-start'),
  round: formulaOf('R % 2 == 1', 'R').optional(),
  once: z.boolean().optional(),
  /** All of these must be revealed. */
  rooms: ordinalsSchema.optional(),
  /** It holds once this section is opened. */
  section: idSchema.optional(),
  checks: z.array(checkSchema).max(20).optional(),
  effects: z.array(ruleEffectSchema).max(40).default([]),
  /** Shown with the proposal. */
  note: proseSchema,
});
export type ScenarioRule = z.infer<typeof scenarioRuleSchema>;
