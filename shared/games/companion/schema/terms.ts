import { z } from 'zod';
import { idSchema, nameSchema } from '#shared/kernel';

export const PARTY = { min: 2, max: 4 } as const;
export const PARTY_SIZES = [...Array(PARTY.max + 1).keys()].slice(PARTY.min);
export const TOP_CHARACTER_LEVEL = 9;
export const TOP_SCENARIO_LEVEL = 7;
export const SCENARIO_LEVELS = [...Array(TOP_SCENARIO_LEVEL + 1).keys()];
export const LAST_INITIATIVE = 99;

export const proseSchema = z.string().trim().max(4000).default('');
export const wordsSchema = z.string().trim().max(400);
export const amountSchema = z.int().min(0).max(999);
export const changeSchema = z.int().min(-99).max(99);
export const initiativeSchema = z.int().min(1).max(LAST_INITIATIVE);
export const characterLevelSchema = z.int().min(1).max(TOP_CHARACTER_LEVEL);
export const scenarioLevelSchema = z.int().min(0).max(TOP_SCENARIO_LEVEL);

export function reference(kind: string): z.ZodString {
  return idSchema.meta({ refersTo: kind });
}

export function references(kind: string): z.ZodOptional<z.ZodArray<z.ZodString>> {
  return z.array(reference(kind)).max(60).optional();
}

/** A campaign is played with the editions that were chosen for it. */
export const editionKey = { edition: nameSchema.optional() };

/** A letter or number on the map, or any short word that tells figures apart. */
export const markerSchema = z.string().trim().min(1).max(20);

/** Rooms and rules are named by their place in the scenario's list, from 1. */
export const ordinalsSchema = z.array(z.int().min(1).max(99)).max(99);

/** The conditions that a figure can have. */
export const CONDITIONS = [
  'poison',
  'wound',
  'immobilize',
  'disarm',
  'stun',
  'muddle',
  'invisible',
  'strengthen',
  'regenerate',
  'ward',
  'brittle',
  'bane',
  'impair',
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** What a figure can be given: a condition, or a card for its modifier deck. */
export const EFFECTS = [...CONDITIONS, 'bless', 'curse'] as const;
export type Effect = (typeof EFFECTS)[number];
export const effectsSchema = z.array(z.enum(EFFECTS)).max(20);

export const IMMUNITIES = [...EFFECTS, 'push', 'pull'] as const;
export type Immunity = (typeof IMMUNITIES)[number];

export const ELEMENTS = ['fire', 'ice', 'air', 'earth', 'light', 'dark'] as const;
export type Element = (typeof ELEMENTS)[number];
export const elementChoicesSchema = z
  .array(z.enum([...ELEMENTS, 'any']))
  .min(1)
  .max(ELEMENTS.length);
export type ElementChoice = Element | 'any';

export const STRENGTHS = ['inert', 'waning', 'strong'] as const;
export type Strength = (typeof STRENGTHS)[number];

export const RESULTS = ['victory', 'defeat'] as const;
export type Result = (typeof RESULTS)[number];

export const RANKS = ['normal', 'elite'] as const;
export type Rank = (typeof RANKS)[number];

const presence = z.enum(['absent', ...RANKS]).default('normal');
/** Who stands in a place, for two, three and four characters. */
export const placeKeys = {
  monster: reference('monsters'),
  two: presence.meta({ title: 'For two' }),
  three: presence.meta({ title: 'For three' }),
  four: presence.meta({ title: 'For four' }),
};
