import { z } from 'zod';
import { nameSchema, pictureHashSchema, titled } from '#shared/kernel';
import {
  amountSchema,
  changeSchema,
  effectsSchema,
  placeKeys,
  proseSchema,
  reference,
} from './terms';

const percent = z.number().min(0).max(100);
/** On the map picture, in percent of its width and height from the top left. */
const spotSchema = z.tuple([percent, percent]).readonly();
export type Spot = z.infer<typeof spotSchema>;

const ids = z.array(reference('scenarios')).max(40).default([]);

const placeSchema = z.object({ ...placeKeys, at: spotSchema.optional() });
export type Place = z.infer<typeof placeSchema>;

const roomSchema = z.object({
  name: nameSchema,
  /** Read out when the room is revealed. */
  description: proseSchema,
  /** Revealed from the start. If no room is, the first is. */
  open: z.boolean().default(false),
  /** The corners of its part of the picture; two are opposite corners of a rectangle. */
  region: z.array(spotSchema).max(200).default([]),
  monsters: z.array(placeSchema).max(60).default([]),
});
export type Room = z.infer<typeof roomSchema>;

export const scenarioSchema = z.object({
  ...titled,
  /** Scenarios to be won first. The table may play it anyway. */
  requires: ids,
  /** Any other requirement, in words. */
  requirements: proseSchema,
  /** Scenarios that the party reaches from here without taking the road. */
  links: ids,
  tokens: z
    .array(z.object({ name: nameSchema, count: z.int().min(1).max(99).default(1) }))
    .max(40)
    .default([]),
  introduction: proseSchema,
  goal: proseSchema,
  special_rules: proseSchema,
  conclusion: proseSchema,
  /** For each character, on a victory. */
  reward: z.object({ gold: amountSchema.default(0), xp: amountSchema.default(0) }).optional(),
  /** The whole map, by the SHA-256 of its bytes. */
  picture: pictureHashSchema.optional(),
  rooms: z.array(roomSchema).min(1).max(40),
});
export type Scenario = z.infer<typeof scenarioSchema>;

export const EVENT_DECKS = ['city', 'road'] as const;
export type EventDeck = (typeof EVENT_DECKS)[number];

/** Gold, XP, damage and conditions go to each character; the last two as the scenario starts. */
const optionSchema = z.object({
  choice: z.string().trim().min(1).max(400),
  outcome: proseSchema,
  gold: changeSchema.optional(),
  xp: changeSchema.optional(),
  reputation: changeSchema.optional(),
  damage: amountSchema.optional(),
  conditions: effectsSchema.optional(),
  /** Events that are shuffled into their decks. */
  adds: z.array(reference('events')).max(10).optional(),
  /** The card goes back under its deck; otherwise it leaves the campaign. */
  returns: z.boolean().optional(),
});
export type EventOption = z.infer<typeof optionSchema>;

/** A city or road event. `description` is read out. */
export const eventCardSchema = z.object({
  ...titled,
  deck: z.enum(EVENT_DECKS),
  /** It joins its deck only when another event adds it. */
  locked: z.boolean().default(false),
  options: z.array(optionSchema).min(1).max(4),
});
export type EventCard = z.infer<typeof eventCardSchema>;
