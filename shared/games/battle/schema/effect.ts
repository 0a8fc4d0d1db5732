import { z } from 'zod';
import { areaSchema } from './area';
import { amountSchema, bonusSchema, idOf, LIMITS, spanSchema } from './terms';

export const MODIFIERS = ['feint', 'heavy', 'precise', 'swift'] as const;
export type Modifier = (typeof MODIFIERS)[number];

/** The keys of an attack, shared by weapons, monster states, ripostes and the attack effect. */
export const attackKeys = {
  damage: amountSchema.optional(),
  /** Without it the attack cannot be guarded. */
  power: amountSchema.optional(),
  /** Without it the attack cannot be dodged. */
  agility: amountSchema.optional(),
  range: spanSchema.optional(),
  area: areaSchema.optional(),
  modifiers: z.array(z.enum(MODIFIERS)).default([]),
  /** Conditions that a hit gives. */
  applies: z.array(idOf('conditions')).default([]),
  /** Tiles that a hit pushes; a negative number pulls. */
  push: bonusSchema.optional(),
  /** One more damage when Power beats Defense by this much. */
  crush: z.int().min(1).max(99).optional(),
  spares_allies: z.boolean().optional(),
};
export const attackSchema = z.object(attackKeys);
export type AttackDefinition = z.infer<typeof attackSchema>;

/** Whom an effect touches. `hit` is whoever the action's attacks have hit so far. */
const WHO = ['self', 'target', 'hit', 'allies', 'enemies', 'summoner'] as const;
export type Who = (typeof WHO)[number];

function recipients(fallback: Who) {
  return {
    who: z.enum(WHO).default(fallback),
    /** Limits `allies` and `enemies` to those this near. `allies` includes the actor. */
    within: spanSchema.optional(),
  };
}

export const effectSchema = z.discriminatedUnion('action', [
  /** A hero's weapon attack with these changes; a monster's attack as written. */
  z.object({
    action: z.literal('attack'),
    ...attackKeys,
    power_bonus: bonusSchema.optional(),
    agility_bonus: bonusSchema.optional(),
  }),
  z.object({
    action: z.literal('move'),
    distance: spanSchema,
    /** `chosen` goes to the tile the player picks; the others go by the action's target. */
    direction: z.enum(['chosen', 'toward', 'away']).default('chosen'),
    /** Passes over terrain and creatures to a tile in sight. */
    leap: z.boolean().optional(),
  }),
  z.object({ action: z.literal('push'), distance: bonusSchema, ...recipients('target') }),
  z.object({ action: z.literal('heal'), amount: amountSchema, ...recipients('target') }),
  /** Damage that ignores Evasion and Defense. */
  z.object({ action: z.literal('damage'), amount: amountSchema, ...recipients('target') }),
  z.object({ action: z.literal('draw'), count: amountSchema, ...recipients('self') }),
  /** Random beads go to the discard pile: from a hero's hand, or from a monster's bag. */
  z.object({ action: z.literal('discard'), count: amountSchema, ...recipients('target') }),
  z.object({ action: z.literal('apply'), condition: idOf('conditions'), ...recipients('target') }),
  z.object({
    action: z.literal('cure'),
    conditions: z.array(idOf('conditions')),
    ...recipients('target'),
  }),
  /** Moves a creature along the wheel; a negative number brings its turn nearer. */
  z.object({ action: z.literal('delay'), ticks: bonusSchema, ...recipients('target') }),
  z.object({
    action: z.literal('terrain'),
    /** One of the rules' `terrain_changes`, such as `create_hazard`. */
    effect: idOf('terrain_changes'),
    area: areaSchema.default('radius 0'),
    around: z.enum(['self', 'target']).default('self'),
    /** Only this many tiles change, the nearest to the target. */
    count: spanSchema.optional(),
    /** How long added terrain lasts; for good if left out. */
    rotations: z.int().min(1).max(99).optional(),
  }),
  z.object({
    action: z.literal('summon'),
    minion: idOf('monsters'),
    count: z.int().min(1).max(LIMITS.creatures).default(1),
    /** The most of this minion that the summoner keeps at once. */
    limit: z.int().min(1).max(LIMITS.creatures).optional(),
  }),
]);
export const effectsSchema = z.array(effectSchema).max(32);

export type Effect = z.infer<typeof effectSchema>;
export type EffectOf<Action extends Effect['action']> = Extract<Effect, { action: Action }>;
