import { z } from 'zod';
import { idFromName } from '#shared/content/editing/links';
import { idSchema, nameSchema, titled } from '#shared/kernel';
import { cardKeys } from '#shared/print/style';
import { abilityKeys, triggerKeys } from './ability';
import { attackKeys, effectsSchema } from './effect';
import { testSchema } from './formula';
import {
  added,
  amountSchema,
  ARCS,
  beadCountsSchema,
  bonusSchema,
  byDifficulty,
  campaignOnly,
  cardText,
  facingSchema,
  idOf,
  pointSchema,
  scalesWithParty,
  spanSchema,
  statBonusesSchema,
  statChangesSchema,
} from './terms';

export const REACTIONS = ['riposte', 'reposition', 'brace'] as const;
export type Reaction = (typeof REACTIONS)[number];

export const TARGETING = ['nearest', 'farthest', 'weakest', 'strongest', 'most_beads'] as const;
export type Targeting = (typeof TARGETING)[number];

export const hpSchema = z.int().min(1).max(9999);

const transitionsSchema = z.object({
  red: idSchema.optional(),
  blue: idSchema.optional(),
  green: idSchema.optional(),
  white: idSchema.optional(),
});

export const monsterStateSchema = z.object({
  /** By default the state's id, as words. */
  name: nameSchema.optional(),
  description: titled.description,
  /** The state attacks if it has `damage`. */
  ...attackKeys,
  wheel_cost: amountSchema.optional(),
  /** Added to Guard until the state changes. */
  guard: amountSchema.default(0),
  /** Replaces the monster's speed for this state. */
  speed: amountSchema.optional(),
  windup: z.boolean().default(false),
  targeting: z.enum(TARGETING).default('nearest'),
  /** Carried out after the attack. Those that need a target need it in reach. */
  effects: effectsSchema.default([]),
  transitions: transitionsSchema.default({}),
  if: added(
    testSchema,
    'Judged after the draw. If it does not hold, `else` is entered.',
    'Only if',
  ),
  else: added(idSchema, 'The state that is entered when `if` does not hold.', 'Otherwise'),
  goes_to: added(pointSchema, 'It walks to this tile instead of toward its target.'),
  ...cardText,
  /** Where the editor's graph shows it. No rule reads it. */
  position: z.tuple([z.number(), z.number()]).readonly().optional(),
});
export type MonsterState = z.infer<typeof monsterStateSchema>;

export const phaseSchema = z.object({
  name: nameSchema.optional(),
  description: titled.description,
  /** The phase begins at or below this percentage of full HP. */
  threshold: z.number().gt(0).max(100),
  hp: hpSchema.optional(),
  /** `beads`, `states` and each stat carry over from the phase before when left out. */
  beads: beadCountsSchema.optional(),
  states: z.array(idSchema).min(1).optional(),
  stats: statBonusesSchema.default({}),
  transitions: z.record(idSchema, transitionsSchema).default({}),
  on_enter: effectsSchema.default([]),
  /** In force during this phase only. */
  ...triggerKeys,
});
export type Phase = z.infer<typeof phaseSchema>;

export const partSchema = z.object({
  id: idSchema,
  name: nameSchema.optional(),
  hp: hpSchema,
  arcs: z
    .array(z.enum(ARCS))
    .max(ARCS.length)
    .default([])
    .meta({ description: 'From where it can be attacked; from anywhere if none is given.' }),
  stats: statChangesSchema.default({}).meta({ description: 'Added against attacks on it.' }),
  on_break: effectsSchema.default([]).meta({ description: 'The attacker is the target.' }),
  ...cardText,
});
export type Part = z.infer<typeof partSchema>;

const auraSchema = z.object({
  range: spanSchema.optional(),
  allies: statChangesSchema.default({}),
  enemies: statChangesSchema.default({}),
  self: added(statChangesSchema, 'For its bearer.'),
  if: added(testSchema, 'The aura is off unless this holds.', 'Only if'),
  where: added(testSchema, 'Keeps those for whom this holds. `each` is the one considered.'),
  ...cardText,
});
export type Aura = z.infer<typeof auraSchema>;

/** Some keys of a state. One that is left out gets no default, and so stays as it was. */
const statePatchSchema = z.object(
  Object.fromEntries(
    Object.entries(monsterStateSchema.shape).map(([key, field]) => [
      key,
      field instanceof z.ZodDefault ? field.unwrap().optional() : field,
    ]),
  ),
) as z.ZodType<Partial<MonsterState>>;

const beadBonus = bonusSchema.optional();

/** What a level of difficulty may change in any boss. */
export const bossChangeSchema = z.object({
  hp_percent: z.int().min(10).max(1000).optional().meta({ title: 'HP, in percent' }),
  stats: statBonusesSchema.optional().meta({ description: 'Added in every phase.' }),
  beads: z
    .object({ red: beadBonus, blue: beadBonus, green: beadBonus, white: beadBonus })
    .optional()
    .meta({ description: 'Added to the bag of every phase; a negative number takes some out.' }),
  /** Its conditions and triggers are added to the monster's own. */
  ...abilityKeys,
});

export const monsterChangeSchema = bossChangeSchema.extend({
  /** Laid over the state of the same id. A new id is a new state, in every phase. */
  states: z.record(idSchema.meta({ namesEntry: true }), statePatchSchema).optional(),
});
export type MonsterChange = z.infer<typeof monsterChangeSchema>;

const arcStats = statChangesSchema.optional();

export const monsterSchema = z.object({
  ...titled,
  /** By default made from the name. */
  id: idSchema.optional(),
  /** Kept in the content, since a variant fights in its parent's scenario. */
  extends: idSchema.optional(),
  question: added(z.string().trim().max(200), 'What it asks of the players. It heads its card.'),
  /** What a printed rulebook says of it, beyond its description. */
  rulebook_notes: z.string().trim().max(8000).optional(),
  /** Without it the monster is a boss. */
  minion: z.enum(['swarm', 'elite', 'totem']).optional(),
  hp: hpSchema.optional(),
  ...scalesWithParty,
  /** `power` and `agility` are added to each of its attacks. */
  stats: statBonusesSchema.default({}),
  /** A minion without beads repeats its start state. */
  beads: beadCountsSchema.optional(),
  start_state: idSchema.optional(),
  states: z.record(idSchema.meta({ namesEntry: true }), monsterStateSchema).default({}),
  phases: z.array(phaseSchema).max(20).default([]),
  reaction: z
    .union([z.enum(REACTIONS), z.object({ id: z.enum(REACTIONS), ...attackKeys })])
    .optional(),
  /** Ids of conditions and terrain, and `push`. */
  immune: z.array(idOf('conditions', 'terrain', 'immunities')).default([]),
  /** While it stands, others within range have these stats added. */
  aura: auraSchema.optional(),
  side: added(z.enum(['monsters', 'heroes']), "On the heroes' side it is their ally."),
  size: added(z.int().min(1).max(3), 'The side of the square that it fills, in tiles.'),
  facing: facingSchema,
  arcs: added(
    z.object({ front: arcStats, flank: arcStats, rear: arcStats }),
    'Added to its stats against attacks from there.',
  ),
  parts: added(z.array(partSchema).max(12), 'What can be aimed at and broken.'),
  ...abilityKeys,
  /** For the hero who defeats it. */
  reward: effectsSchema.default([]),
  /** Each key replaces that key of the rules' own change for the level. */
  difficulty: byDifficulty(monsterChangeSchema),
  ...campaignOnly,
  ...cardKeys,
});
export type MonsterDefinition = z.infer<typeof monsterSchema> & { id: string };

export { idFromName };

/** Fills in the start state too, since stored content does not keep the order of its keys. */
export const identifiedMonsterSchema = monsterSchema.transform((monster): MonsterDefinition => {
  const start =
    monster.start_state ?? monster.phases[0]?.states?.[0] ?? Object.keys(monster.states)[0];
  const id = monster.id ?? idFromName(monster.name);
  const { extends: parent, ...own } = monster;
  const whole = parent === id ? own : monster;
  return start === undefined ? { ...whole, id } : { ...whole, id, start_state: start };
});
