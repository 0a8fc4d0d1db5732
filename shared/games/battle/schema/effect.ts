import { z } from 'zod';
import { idSchema } from '#shared/kernel';
import { areaSchema } from './area';
import { orFormula, testSchema, type Quantity } from './formula';
import {
  added,
  amountSchema,
  beadSchema,
  bonusSchema,
  idOf,
  LIMITS,
  spanSchema,
  statKeys,
  takesSchema,
} from './terms';

export const MODIFIERS = ['feint', 'heavy', 'precise', 'swift'] as const;
export type Modifier = (typeof MODIFIERS)[number];

const amount = orFormula(amountSchema);
const bonus = orFormula(bonusSchema);
const span = orFormula(spanSchema);
const upTo = (most: number): typeof amount => orFormula(z.int().min(1).max(most));

/** The keys of an attack, shared by weapons, monster states, ripostes and the attack effect. */
export const attackKeys = {
  damage: amount.optional(),
  /** Without it the attack cannot be guarded. */
  power: amount.optional(),
  /** Without it the attack cannot be dodged. */
  agility: amount.optional(),
  range: span.optional(),
  min_range: added(span, 'Nearer targets are out of reach.', 'Least range'),
  melee: added(z.boolean(), 'Counts as melee for every rule, whatever its range.'),
  area: areaSchema.optional(),
  modifiers: z.array(z.enum(MODIFIERS)).default([]),
  /** Conditions that a hit gives. */
  applies: z.array(idOf('conditions')).default([]),
  /** Tiles that a hit pushes; a negative number pulls. */
  push: bonus.optional(),
  /** One more damage when Power beats Defense by this much. */
  crush: upTo(99).optional(),
  spares_allies: z.boolean().optional(),
};
export const attackSchema = z.object(attackKeys);
export type AttackDefinition = z.infer<typeof attackSchema>;

export const attackBonusKeys = {
  power_bonus: bonus.optional(),
  agility_bonus: bonus.optional(),
  damage_bonus: added(bonus, 'Added to the damage of a hit.'),
};

/** Whom an effect touches. `hit` is whoever the action's attacks have hit so far. */
const WHO = ['self', 'target', 'hit', 'allies', 'enemies', 'everyone', 'summoner'] as const;
export type Who = (typeof WHO)[number];

const onlyIf = { if: added(testSchema, 'The effect is skipped unless this holds.', 'Only if') };

function recipients(fallback: Who) {
  return {
    who: z.enum(WHO).default(fallback),
    /** Limits `allies`, `enemies` and `everyone` to those this near. `allies` includes the actor. */
    within: span.optional(),
    around: added(z.enum(['self', 'target']), 'From whom `within` is measured; self by default.'),
    where: added(testSchema, 'Keeps those for whom this holds. `each` is the one considered.'),
    ...onlyIf,
  };
}

const boostSchema = z
  .object({ ...statKeys(bonus), takes: takesSchema })
  .catchall(bonus.optional().meta({ keyRefersTo: 'extra_stats' })) as z.ZodType<
  Partial<Record<string, Quantity>>
>;

export const effectSchema = z.discriminatedUnion('action', [
  /** A hero's weapon attack with these changes; a monster's attack as written. */
  z.object({ action: z.literal('attack'), ...attackKeys, ...attackBonusKeys, ...onlyIf }),
  z.object({
    action: z.literal('move'),
    distance: span,
    /** `chosen` goes to the tile the player picks; the others go by the action's target. */
    direction: z.enum(['chosen', 'toward', 'away']).default('chosen'),
    /** Passes over terrain and creatures to a tile in sight. */
    leap: z.boolean().optional(),
    ...onlyIf,
  }),
  z.object({ action: z.literal('push'), distance: bonus, ...recipients('target') }),
  z.object({ action: z.literal('heal'), amount, ...recipients('target') }),
  /** Damage that ignores Evasion and Defense. */
  z.object({ action: z.literal('damage'), amount, ...recipients('target') }),
  z.object({
    action: z.literal('draw'),
    count: amount,
    keep: added(amount, 'The hero chooses this many of them, and discards the rest.'),
    ...recipients('self'),
  }),
  /** Random beads go to the discard pile: from a hero's hand, or from a monster's bag. */
  z.object({ action: z.literal('discard'), count: amount, ...recipients('target') }),
  z.object({
    action: z.literal('apply'),
    condition: idOf('conditions'),
    stacks: added(upTo(LIMITS.stacks), 'How many stacks it adds; 1 by default.'),
    ...recipients('target'),
  }),
  z.object({
    action: z.literal('cure'),
    conditions: z.array(idOf('conditions')),
    stacks: added(upTo(LIMITS.stacks), 'How many stacks it removes; all by default.'),
    ...recipients('target'),
  }),
  /** Moves a creature along the wheel; a negative number brings its turn nearer. */
  z.object({ action: z.literal('delay'), ticks: bonus, ...recipients('target') }),
  z.object({
    action: z.literal('terrain'),
    /** One of the rules' `terrain_changes`, such as `create_hazard`. */
    effect: idOf('terrain_changes'),
    area: areaSchema.default('radius 0'),
    around: z.enum(['self', 'target']).default('self'),
    /** Only this many tiles change, the nearest to the target. */
    count: span.optional(),
    /** How long added terrain lasts; for good if left out. */
    rotations: upTo(99).optional(),
    ...onlyIf,
  }),
  z.object({
    action: z.literal('summon'),
    minion: idOf('monsters'),
    count: upTo(LIMITS.creatures).default(1),
    /** The most of this minion that the summoner keeps at once. */
    limit: upTo(LIMITS.creatures).optional(),
    ...onlyIf,
  }),
  /** Changes stats for the attack in hand, from a trigger on `attacked` or `ally_attacked`. */
  z.object({ action: z.literal('boost'), stats: boostSchema, ...recipients('self') }),
  /** The bearer of an `ally_attacked` trigger becomes the attack's target. */
  z.object({ action: z.literal('intercept'), ...onlyIf }),
  /** A monster's next bead is drawn now and shown. */
  z.object({ action: z.literal('peek'), ...recipients('target') }),
  /** A hero takes a bead of its own of this colour into its hand; a monster, back into its bag. */
  z.object({ action: z.literal('give'), bead: beadSchema, ...recipients('target') }),
  z.object({ action: z.literal('swap_places'), ...recipients('target') }),
  /** The only effect whose recipients are the defeated. */
  z.object({ action: z.literal('revive'), hp: upTo(9999).default(1), ...recipients('target') }),
  /** A monster changes state without acting. Its next draw leads on from there. */
  z.object({ action: z.literal('enter_state'), state: idSchema, ...recipients('self') }),
]);
export const effectsSchema = z.array(effectSchema).max(32);

export type Effect = z.infer<typeof effectSchema>;
export type EffectOf<Action extends Effect['action']> = Extract<Effect, { action: Action }>;
/** An effect that has recipients. */
export type PersonalEffect = Extract<Effect, { who: Who }>;
