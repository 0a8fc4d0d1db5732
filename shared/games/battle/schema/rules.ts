import { z } from 'zod';
import { idSchema, nameSchema } from '#shared/kernel';
import { attackSchema } from './effect';
import { bossChangeSchema } from './monster';
import { added, paceSchema, amountSchema, beadCountsSchema, byDifficulty, idOf } from './terms';

const positive = z.int().min(1).max(999);

/** `base`, plus the attribute divided by `per`, rounded down. */
const formula = z.object({ base: amountSchema.default(0), per: positive });
export type Formula = z.infer<typeof formula>;

export const terrainChangeSchema = z.object({
  id: idSchema,
  name: nameSchema,
  add: z.array(idOf('terrain')).default([]),
  remove: z.array(idOf('terrain')).default([]),
});
export type TerrainChange = z.infer<typeof terrainChangeSchema>;

const benefitSchema = z.enum(['attribute', 'specialisation', 'advanced']);
export type Benefit = z.infer<typeof benefitSchema>;

const progressionSchema = z.object({
  /** From level 2 on. */
  levels: z.array(z.object({ xp: z.int().min(1), grants: benefitSchema })).max(98),
  /** Of a weapon or item that names none. */
  usual_price: amountSchema,
  sale_percent: z.int().min(0).max(100),
});

/** For each hero more than two; the reverse for a lone hero. Rules that lack it get its defaults. */
export const partyScalingSchema = z.object({
  hp_percent: z.int().min(0).max(99).default(50).meta({ title: 'More boss HP, in percent' }),
  pace: paceSchema.default(4).meta({ title: 'Segments on which its turn costs 1 less' }),
  lone_hp: amountSchema.default(1).meta({ title: 'More HP for a lone hero' }),
});
export type PartyScaling = z.infer<typeof partyScalingSchema>;

export const rulesSchema = z.object({
  wheel: z.object({
    segments: z.int().min(2).max(24),
    hero_start: amountSchema,
    monster_start: amountSchema,
    summon_delay: amountSchema,
  }),
  /** `plain_hp` is for a hero without attributes. */
  party: z.object({ max_heroes: positive, plain_hp: positive }),
  party_scaling: added(
    partyScalingSchema,
    'What each hero more than two adds to a boss that scales.',
  ),
  beads: z.object({
    bag: beadCountsSchema,
    hand_limit: positive,
    /** Under the house rule `draw_each_turn`. */
    turn_draw: positive,
  }),
  attributes: z.object({ points: positive, min: amountSchema, max: positive }),
  derived: z.object({
    hp: formula,
    evasion: formula,
    melee_power: formula,
    mind_power: formula,
    agility: formula,
    opening_hand: formula,
    potency: formula,
  }),
  inventory: z.object({ backpack: positive, starting_consumables: amountSchema }),
  unarmed: attackSchema,
  attacks: z.object({ precise_agility: amountSchema, crush_damage: amountSchema }),
  reactions: z.object({ reposition_movement: positive, brace_condition: idOf('conditions') }),
  monsters: z.object({ speed: amountSchema, wheel_cost: positive }),
  /** For every fight. `hero_hp` is added to each hero's HP. */
  difficulty: byDifficulty(
    z.object({ hero_hp: amountSchema.optional(), boss: bossChangeSchema.optional() }),
  ),
  terrain_changes: z.array(terrainChangeSchema),
  /** The heroes lose when this many turns pass without one of them being able to decide. */
  helpless_turns: positive,
  quick_battle: idOf('scenarios'),
  /** Without it heroes gain no levels. */
  progression: progressionSchema.optional(),
});
export type Rules = z.infer<typeof rulesSchema>;
