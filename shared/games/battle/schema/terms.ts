import { z } from 'zod';
import type { Point } from '#shared/tabletop/grid';
import { DIFFICULTIES } from '../difficulty-names';
import { added, idSchema, titled } from '#shared/kernel';

export { added };

export const LIMITS = {
  mapSide: 256,
  states: 200,
  beads: 200,
  creatures: 64,
  treasure: 256,
  name: 40,
  stacks: 99,
  /** Of triggers, for one input. */
  firings: 1000,
  /** Triggers summon no more once a battle has had this many creatures, fallen ones included. */
  everSummoned: 500,
} as const;

/** The id of an item of one of these kinds. The editors, imports and exports follow it. */
export function idOf(...refersTo: string[]): typeof idSchema {
  return idSchema.meta({ refersTo });
}

export const cardText = {
  text: added(
    z.string().trim().max(4000),
    'Shown in place of the generated rules text.',
    'Card text',
  ),
};

export const difficultySchema = z.enum(DIFFICULTIES);

/** The `difficulty` key of the rules, a monster or a scenario: what each other level changes. */
export function byDifficulty<Change extends z.ZodType>(
  change: Change,
): z.ZodOptional<z.ZodType<{ story?: z.output<Change>; heroic?: z.output<Change> } | undefined>> {
  const levels = z.object({ story: change.optional(), heroic: change.optional() });
  return added(levels, 'What Story and Heroic change.');
}

export const scalesWithParty = {
  scales_with_party: added(
    z.boolean(),
    "The boss has more HP and acts more often against more heroes. A scenario's choice wins over its boss's.",
    'Scales with the party',
  ),
};

/** On how many segments, from 0, a monster's turn costs 1 less; if negative, 1 more. */
export const paceSchema = z.int().min(-24).max(24);

export const SIDES = ['north', 'east', 'south', 'west'] as const;
export type Side = (typeof SIDES)[number];
export const facingSchema = added(
  z.enum(SIDES),
  'The way that it faces at first; south by default.',
);

export const ARCS = ['front', 'flank', 'rear'] as const;
export type Arc = (typeof ARCS)[number];

export const gearIdSchema = idOf('weapons', 'items');

export const BEADS = ['red', 'blue', 'green', 'white'] as const;
export const beadSchema = z.enum(BEADS);
export type Bead = z.infer<typeof beadSchema>;

/** A bead of a cost. `any` is one of any colour. */
export const costBeadSchema = z.enum([...BEADS, 'any']);
export type CostBead = z.infer<typeof costBeadSchema>;

export const amountSchema = z.int().min(0).max(999);
export const bonusSchema = z.int().min(-99).max(99);
export const spanSchema = z.int().min(1).max(LIMITS.mapSide);

const coordinate = z
  .int()
  .min(0)
  .max(LIMITS.mapSide - 1);
// Not `readonly()`, which freezes the list. V8 then reads every point more slowly.
export const pointSchema: z.ZodType<Point, Point> = z.tuple([coordinate, coordinate]);

const beadCount = z.int().min(0).max(LIMITS.beads).default(0);
export const beadCountsSchema = z.object({
  red: beadCount,
  blue: beadCount,
  green: beadCount,
  white: beadCount,
});
export type BeadCounts = z.infer<typeof beadCountsSchema>;

export const ATTRIBUTES = ['str', 'dex', 'mnd', 'spr'] as const;

export const STATS = ['armor', 'guard', 'evasion', 'speed', 'power', 'agility'] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const STAT_NAMES: Record<Stat, string> = {
  armor: 'Armor',
  guard: 'Guard',
  evasion: 'Evasion',
  speed: 'Speed',
  power: 'Power',
  agility: 'Agility',
};

export const extraStatSchema = z.object(titled);
export type ExtraStat = Pick<z.infer<typeof extraStatSchema>, 'id' | 'name'>;

/** The six stats as keys. Any other key is one of the pack's `extra_stats`. */
export function statKeys<Value extends z.ZodType>(
  value: Value,
): Record<Stat, z.ZodOptional<Value>> {
  const one = value.optional();
  return { armor: one, guard: one, evasion: one, speed: one, power: one, agility: one };
}

const extraBonus = added(bonusSchema, 'One of the extra stats.')
  .catch(undefined)
  .meta({ keyRefersTo: 'extra_stats' });

export const statBonusesSchema = z.object(statKeys(bonusSchema)).catchall(extraBonus);
export type StatBonuses = Partial<Record<string, number>>;

export const takesSchema = added(
  z.union([bonusSchema, z.literal('none')]),
  'Added to all damage taken, never below 0. `none` stops it all.',
  'Damage taken',
);
export type Takes = number | 'none';

/** Stat bonuses that may also change the damage taken. */
export type StatChanges = Partial<Record<string, Takes>> & Partial<Stats>;
export const statChangesSchema = z
  .object({ ...statKeys(bonusSchema), takes: takesSchema })
  .catchall(extraBonus) as z.ZodType<StatChanges>;

/** Only a campaign brings it into play: it is not offered for a single battle or to a new hero. */
export const campaignOnly = { campaign_only: z.boolean().optional() };
