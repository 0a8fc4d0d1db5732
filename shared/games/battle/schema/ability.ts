import { z } from 'zod';
import { idSchema, nameSchema } from '#shared/kernel';
import { attackBonusKeys, attackKeys, effectsSchema } from './effect';
import { testSchema } from './formula';
import { added, bonusSchema, cardText, costBeadSchema, idOf, LIMITS, type CostBead } from './terms';

const beadsSchema = z.array(costBeadSchema).max(12);
export const stackCountsSchema = z.record(idOf('conditions'), z.int().min(1).max(LIMITS.stacks));
export type StackCounts = z.infer<typeof stackCountsSchema>;
export const spendsSchema = added(stackCountsSchema, 'Stacks of conditions that it uses up.');

/** What a cost may have besides its `beads`. */
export const costKeys = {
  spends: spendsSchema,
  or: added(
    z
      .array(z.object({ beads: beadsSchema.default([]), spends: stackCountsSchema.optional() }))
      .max(8),
    'Other ways to pay.',
    'Or pay',
  ),
};

export interface Cost {
  readonly beads?: readonly CostBead[];
  readonly spends?: StackCounts;
  readonly or?: readonly Cost[];
}

export const optionSchema = z.object({
  id: idSchema,
  name: nameSchema.optional(),
  beads: beadsSchema.default([]),
  ...costKeys,
  wheel_cost: bonusSchema.default(0).meta({ description: 'Added to the wheel cost.' }),
  if: added(testSchema, 'It is refused unless this holds.', 'Only if'),
  ...attackBonusKeys,
  modifiers: attackKeys.modifiers,
  effects: effectsSchema.default([]).meta({ description: 'After those of the action.' }),
  ...cardText,
});
export type Option = z.infer<typeof optionSchema>;
export const optionsSchema = added(z.array(optionSchema).max(16), 'Paid add-ons, in any number.');

/** For each `when`, who the trigger's `target` is. */
export const MOMENTS = {
  battle_start: null,
  turn_start: null,
  turn_end: null,
  rotation_end: null,
  attacked: 'the attacker',
  hit: 'the attacker',
  guarded: 'the attacker',
  dodged: 'the attacker',
  attacks: 'the target',
  lands_hit: 'the target',
  damaged: 'the attacker',
  moved: null,
  rests: null,
  defeated: 'the attacker',
  ally_attacked: 'that ally',
  ally_damaged: 'that ally',
  ally_defeated: 'that ally',
  enemy_damaged: 'that enemy',
  enemy_defeated: 'that enemy',
} as const;
export type Moment = keyof typeof MOMENTS;

export const triggerSchema = z.object({
  when: z.enum(Object.keys(MOMENTS) as [Moment, ...Moment[]]),
  if: added(testSchema, 'It fires only if this holds.'),
  effects: effectsSchema.default([]).meta({ title: 'Then' }),
  once: z
    .enum(['turn', 'rotation', 'battle'])
    .optional()
    .meta({ title: 'At most once a', description: "A turn is anyone's turn." }),
  name: nameSchema.optional().meta({ description: 'For the log; by default that of its owner.' }),
  id: idSchema.optional().meta({ description: 'With a cost, it makes this a paid reaction.' }),
  beads: beadsSchema.optional(),
  ...costKeys,
  ...cardText,
});
export type Trigger = z.infer<typeof triggerSchema>;

/** Whether a hero who bears it is asked. */
export function isPaidReaction({ id, beads, spends, or }: Trigger): boolean {
  return id !== undefined && (beads ?? spends ?? or) !== undefined;
}

export const triggerKeys = {
  triggers: added(z.array(triggerSchema).max(32), 'What it does by itself when something happens.'),
};

/** Of monsters, gear and classes. */
export const abilityKeys = {
  starts_with: added(
    z.array(idOf('conditions')).max(LIMITS.stacks),
    'Conditions at the start of a battle. One listed twice has two stacks.',
  ),
  ...triggerKeys,
  ...cardText,
};
