import { z } from 'zod';
import { titled } from '#shared/kernel';
import { classSchema, goalSchema, itemSchema, modifierDeckSchema } from './character';
import { abilityDeckSchema, monsterSchema } from './monster';
import { eventCardSchema, scenarioSchema } from './scenario';
import { amountSchema, reference, TOP_SCENARIO_LEVEL } from './terms';

const byLevel = z.array(amountSchema).length(TOP_SCENARIO_LEVEL + 1);

const rulesetSchema = z.object({
  ...titled,
  /** These three go by scenario level, from 0. */
  trap_damage: byLevel,
  gold_per_coin: byLevel,
  bonus_xp: byLevel,
  long_rest_heal: amountSchema,
  poison_bonus: amountSchema,
  wound_damage: amountSchema,
  regenerate_heal: amountSchema.default(1),
  bane_damage: amountSchema.default(10),
  blesses: z.int().min(0).max(40),
  /** For each side. */
  curses: z.int().min(0).max(40),
  goals_dealt: z.int().min(1).max(4),
  /** The monsters' deck, and that of a class without its own. */
  modifier_deck: reference('modifier_decks'),
  /** Without these, characters gain no levels or perks by themselves, and prices are fixed. */
  campaign: z
    .object({
      /** The XP for level 2, 3 and so on. */
      level_xp: z.array(amountSchema).max(8),
      checks_per_perk: z.int().min(1).max(9),
      /** The prosperity for level 2, 3 and so on. */
      prosperity_levels: z.array(amountSchema).max(19),
      /** Each of these that reputation reaches takes 1 gold off prices; below zero, adds it. */
      reputation_steps: z.array(amountSchema).max(20),
      retirement_prosperity: amountSchema,
    })
    .optional(),
});
export type Ruleset = z.infer<typeof rulesetSchema>;

export const contentSchema = z.object({
  rulesets: z.array(rulesetSchema).default([]),
  classes: z.array(classSchema).default([]),
  modifier_decks: z.array(modifierDeckSchema).default([]),
  monsters: z.array(monsterSchema).default([]),
  ability_decks: z.array(abilityDeckSchema).default([]),
  scenarios: z.array(scenarioSchema).default([]),
  goals: z.array(goalSchema).default([]),
  events: z.array(eventCardSchema).default([]),
  items: z.array(itemSchema).default([]),
});
export type CompanionContent = z.infer<typeof contentSchema>;
