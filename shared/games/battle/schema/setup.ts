import { z } from 'zod';
import { idSchema, nameSchema } from '#shared/kernel';
import { attackSchema } from './effect';
import { buildSchema } from './hero';
import { layoutKeys, mapSchema } from './map';
import { hpSchema } from './monster';
import { questSchema } from './quest';
import { goalSchema } from './scenario';
import {
  amountSchema,
  beadSchema,
  difficultySchema,
  facingSchema,
  idOf,
  LIMITS,
  paceSchema,
  pointSchema,
  statBonusesSchema,
} from './terms';

const creatureKeys = {
  /** A hero's id is also its seat. */
  id: idSchema,
  at: pointSchema,
  /** By default all it can have. */
  hp: hpSchema.optional(),
  max_hp: hpSchema.optional(),
  wheel: amountSchema.optional(),
  /** Added to what its build or definition gives. */
  stats: statBonusesSchema.default({}),
  /** One that is listed twice has two stacks. */
  conditions: z
    .array(idOf('conditions'))
    .max(32 * LIMITS.stacks)
    .default([]),
};

export const heroSetupSchema = z.object({
  ...creatureKeys,
  /** Without one the hero has no attributes, class or equipment. */
  build: buildSchema.optional(),
  /** Replaces the unarmed attack. */
  attack: attackSchema.optional(),
  /** Replaces the opening draw. */
  hand: z.array(beadSchema).max(LIMITS.beads).optional(),
});
export type HeroSetup = z.infer<typeof heroSetupSchema>;

export const monsterSetupSchema = z.object({
  ...creatureKeys,
  monster: idSchema,
  facing: facingSchema,
  pace: paceSchema.optional(),
  /** Its first draws, forced. */
  draws: z.array(beadSchema).max(1000).default([]),
});
export type MonsterSetup = z.infer<typeof monsterSetupSchema>;

export const houseRulesSchema = z.object({ draw_each_turn: z.boolean().default(false) });
export type HouseRules = z.infer<typeof houseRulesSchema>;

/** A battle's opening position, with nothing left to look up but content ids. */
export const setupSchema = z.object({
  title: nameSchema,
  scenario: idSchema.optional(),
  map: z.object({
    name: nameSchema,
    theme: mapSchema.shape.theme,
    ...layoutKeys,
    background: mapSchema.shape.background,
  }),
  heroes: z.array(heroSetupSchema).max(LIMITS.creatures),
  monsters: z.array(monsterSetupSchema).max(LIMITS.creatures),
  goal: goalSchema.default({ kind: 'defeat_boss' }),
  house_rules: houseRulesSchema.default({ draw_each_turn: false }),
  quest: questSchema.optional(),
  /** Standard if left out. */
  difficulty: difficultySchema.optional(),
});
export type BattleSetup = z.infer<typeof setupSchema>;
