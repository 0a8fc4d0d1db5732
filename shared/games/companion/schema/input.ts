import { z } from 'zod';
import { idSchema, nameSchema } from '#shared/kernel';
import { petSchema } from './character';
import { EVENT_DECKS } from './scenario';
import {
  amountSchema,
  characterLevelSchema,
  CONDITIONS,
  effectsSchema,
  ELEMENTS,
  initiativeSchema,
  RANKS,
  RESULTS,
  scenarioLevelSchema,
  STRENGTHS,
} from './terms';

/** The numbers of a figure that can be corrected. */
export const FIGURE_FIELDS = [
  'hp',
  'maxHp',
  'move',
  'attack',
  'range',
  'shield',
  'retaliate',
  'roundShield',
  'roundRetaliate',
  'xp',
  'coins',
] as const;
export type FigureField = (typeof FIGURE_FIELDS)[number];

/** What a character keeps from one scenario to the next. */
export const LEDGER_FIELDS = ['gold', 'xp', 'checks'] as const;

const TABLE_FIELDS = ['round', 'looseCoins', 'reputation'] as const;
export type TableField = (typeof TABLE_FIELDS)[number];

export const EDGES = ['advantage', 'normal', 'disadvantage'] as const;
export type Edge = (typeof EDGES)[number];

/** The lists of the campaign that can be corrected. */
export const PROGRESS_LISTS = [
  'achievements',
  'unlocked',
  'blocked',
  'classes',
  'designs',
  'stash',
] as const;
export type ProgressList = (typeof PROGRESS_LISTS)[number];

export const LARGEST_TALLY = 99_999;

const figure = idSchema;
const index = z.int().min(0).max(999);
const element = z.enum(ELEMENTS);
/** Corrections are changes, not new values, so that two made at once both count. */
const by = z.int().min(-LARGEST_TALLY).max(LARGEST_TALLY);
const blow = { pierce: amountSchema.optional(), conditions: effectsSchema.optional() };

const aimSchema = z.object({
  figure,
  /** As entered by the players. The rules add the effect of conditions. */
  edge: z.enum(EDGES),
  /** A ranged attack on an adjacent target. */
  adjacent: z.boolean().optional(),
});
export type Aim = z.infer<typeof aimSchema>;

function input<Type extends string, Keys extends z.ZodRawShape>(type: Type, keys: Keys) {
  return z.object({ type: z.literal(type), ...keys });
}

const newcomer = { class: idSchema, level: characterLevelSchema, name: nameSchema.optional() };

export const inputSchema = z.discriminatedUnion('type', [
  input('join', newcomer),
  /** A new character takes the seat. The one who had it retires, or waits on the bench. */
  input('recruit', { ...newcomer, retire: z.boolean() }),
  input('swap', { name: z.string().max(200) }),
  /** It names the new level, so that a double tap gains one. */
  input('level-up', { level: characterLevelSchema }),
  input('perk', { perk: index, taken: index }),
  input('buy', { item: idSchema }),
  input('sell', { item: idSchema }),
  input('take-item', { item: idSchema }),
  input('scenario', { scenario: idSchema }),
  /** Null goes back to the recommended level. */
  input('level', { level: scenarioLevelSchema.nullable() }),
  input('ready', {}),
  input('draw-event', { deck: z.enum(EVENT_DECKS) }),
  input('event-option', { event: idSchema, option: index }),
  input('stock-event', { event: idSchema, stocked: z.boolean() }),
  input('set-out', {}),
  input('goal', { goal: idSchema }),

  input('reveal', { room: index }),
  input('open-section', { section: idSchema }),
  /** Applies or skips a proposal. `x` is for a rule that asks for it. */
  input('rule', { proposal: z.int().min(0), apply: z.boolean(), x: amountSchema.optional() }),
  input('recall-rule', { rule: index }),
  input('treasure', { figure, room: index, treasure: index }),
  input('use-item', { figure, item: idSchema, used: z.boolean() }),
  input('standee', { figure, number: z.int().min(1).max(20) }),
  input('randomise', {}),
  input('add-monster', { monster: idSchema, rank: z.enum(RANKS), summoned: z.boolean() }),
  input('summon', { figure, pet: petSchema }),

  input('initiative', { initiative: z.union([initiativeSchema, z.literal('rest')]) }),
  input('go-first', { group: z.string().max(100) }),
  input('step', { figure, step: index }),
  input('end-turn', { figure }),
  input('pick-element', { element: z.enum([...ELEMENTS, 'random']) }),
  input('set-x', { figure, x: amountSchema }),
  input('infuse', { element }),

  /** Raw damage: after a modifier card drawn at the table, before Shield. */
  input('hit', { figure, damage: amountSchema, ...blow }),
  /** Direct damage, which ignores Shield. */
  input('suffer', { figure, damage: z.union([amountSchema, z.enum(['trap', 'hazard'])]) }),
  input('heal', { figure, amount: amountSchema }),
  /** A step of the acting monster or summon, on one figure. */
  input('target', { step: index, aim: aimSchema }),
  /** An attack by the acting figure, with a modifier card for each target. */
  input('attack', { value: amountSchema, aims: z.array(aimSchema).min(1).max(40), ...blow }),
  input('confirm-attack', {
    results: z.array(z.object({ figure, damage: amountSchema, conditions: effectsSchema })).max(40),
  }),
  input('drop-attack', {}),
  input('retaliate', { figure, inRange: z.boolean() }),
  input('loot', { figure }),

  input('adjust', { figure, field: z.enum(FIGURE_FIELDS), by }),
  input('adjust-ledger', { character: idSchema, field: z.enum(LEDGER_FIELDS), by }),
  input('adjust-table', { field: z.enum(TABLE_FIELDS), by }),
  input('adjust-prosperity', { by }),
  input('adjust-progress', { list: z.enum(PROGRESS_LISTS), entry: nameSchema, on: z.boolean() }),
  input('dormant', { figure, on: z.boolean() }),
  input('adjust-deck', { figure, card: z.enum(['bless', 'curse']), by }),
  input('condition', { figure, condition: z.enum(CONDITIONS), on: z.boolean() }),
  input('element', { element, strength: z.enum(STRENGTHS) }),
  input('rank', { figure, rank: z.enum(RANKS) }),
  input('reorder', { group: z.string().max(100), initiative: initiativeSchema }),
  input('card', { monster: idSchema, card: index }),
  input('exhaust', { figure, exhausted: z.boolean() }),
  input('remove', { figure }),
  input('use-deck', { character: idSchema, on: z.boolean() }),

  input('finish', { result: z.enum(RESULTS) }),
  input('achieve', { figure, achieved: z.boolean() }),
  input('next-scenario', {}),
  input('close', {}),
]);
export type CompanionInput = z.infer<typeof inputSchema>;
export type InputOf<Type extends CompanionInput['type']> = Extract<CompanionInput, { type: Type }>;
