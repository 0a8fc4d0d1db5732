import { z } from 'zod';
import { idSchema, nameSchema, pictureHashSchema, titled } from '#shared/kernel';
import { plainActionSchema } from './action';
import { quantitySchema } from './formula';
import { achievementsSchema, campaignRewardKeys, rewardSchema, treasureSchema } from './reward';
import { scenarioRuleSchema } from './scenario-rule';
import {
  initiativeSchema,
  markerSchema,
  ordinalsSchema,
  references,
  amountSchema,
  changeSchema,
  editionKey,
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

const placeSchema = z.object({
  ...placeKeys,
  at: spotSchema.optional(),
  /** Rules can name a figure by these. */
  marker: markerSchema.optional(),
  tags: z.array(markerSchema).max(10).optional(),
});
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
  /** What guests are told of it until it is revealed. */
  door: nameSchema.optional(),
  /** Its door is offered once one of these rooms is revealed. */
  behind: ordinalsSchema.optional(),
  /** It belongs to this section; if it is `open`, opening the section reveals it. */
  section: idSchema.optional(),
  objectives: z
    .array(
      z.object({
        objective: idSchema,
        count: quantitySchema.default(1),
        marker: markerSchema.optional(),
      }),
    )
    .max(40)
    .optional(),
  treasures: z.array(treasureSchema).max(20).optional(),
});
export type Room = z.infer<typeof roomSchema>;

/** Something with health that is no monster: a thing to destroy, or an escort to protect. */
const objectiveSchema = z.object({
  id: idSchema,
  name: nameSchema,
  icon: titled.icon,
  health: quantitySchema,
  escort: z.boolean().optional(),
  /** Without one it takes no turn. */
  initiative: initiativeSchema.optional(),
  marker: markerSchema.optional(),
  actions: z.array(plainActionSchema).max(12).optional(),
});

/** A passage that is read in mid-play. Rooms and rules say that they belong to it. */
const sectionSchema = z.object({
  id: idSchema,
  /** Shown before it is opened. */
  name: nameSchema,
  text: proseSchema,
  /** It is offered once one of these sections is open. */
  after: z.array(idSchema).max(20).optional(),
  /** Only a rule opens it. */
  hidden: z.boolean().optional(),
  /** The table chooses one ending after a victory. */
  ending: z.boolean().optional(),
  /** Added to the scenario's, on a victory. */
  reward: rewardSchema.optional(),
});
export type Section = z.infer<typeof sectionSchema>;

/** `ally` fights for the party. `apart` fights both the party and the other monsters. */
export const SIDES = ['enemy', 'ally', 'apart'] as const;
export type Side = (typeof SIDES)[number];

const roleSchema = z.object({
  monster: reference('monsters'),
  /** Added to the scenario's level. */
  level: z.int().min(-7).max(7).optional(),
  side: z.enum(SIDES).optional(),
});

const needSchema = z.object({
  won: references('scenarios'),
  achievements: achievementsSchema,
  without: achievementsSchema,
});
export type Need = z.infer<typeof needSchema>;

export const scenarioSchema = z.object({
  ...titled,
  ...editionKey,
  /** Scenarios to be won first. The table may play it anyway. */
  requires: ids,
  /** One of these must be met too. */
  needs: z.array(needSchema).max(20).optional(),
  /** It is closed until a reward unlocks it. */
  locked: z.boolean().optional(),
  /** A random scenario may be this one. */
  random: z.boolean().optional(),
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
  /** On a victory. */
  reward: rewardSchema.optional(),
  /** The whole map, by the SHA-256 of its bytes. */
  picture: pictureHashSchema.optional(),
  rooms: z.array(roomSchema).min(1).max(40),
  rules: z.array(scenarioRuleSchema).max(99).optional(),
  objectives: z.array(objectiveSchema).max(40).optional(),
  sections: z.array(sectionSchema).max(40).optional(),
  /** Monsters that have another level or side here. */
  roles: z.array(roleSchema).max(40).optional(),
});
export type Scenario = z.infer<typeof scenarioSchema>;

export const EVENT_DECKS = ['city', 'road'] as const;
export type EventDeck = (typeof EVENT_DECKS)[number];

/** Gold, XP, damage and conditions go to each character; the last two as the scenario starts. */
const optionSchema = z.object({
  choice: z.string().trim().min(1).max(400),
  /** If this does not hold, the next option with the same `choice` is taken in its place. */
  only_if: z
    .object({
      /** One of these is in the party. */
      classes: references('classes'),
      min_reputation: changeSchema.optional(),
      max_reputation: changeSchema.optional(),
      /** The characters have this much between them. */
      gold: amountSchema.optional(),
    })
    .optional(),
  outcome: proseSchema,
  gold: changeSchema.optional(),
  xp: changeSchema.optional(),
  reputation: changeSchema.optional(),
  damage: amountSchema.optional(),
  conditions: effectsSchema.optional(),
  /** Events that are shuffled into their decks. */
  adds: z.array(reference('events')).max(10).optional(),
  reward: z.object(campaignRewardKeys).optional(),
  /** The card goes back under its deck; otherwise it leaves the campaign. */
  returns: z.boolean().optional(),
});
export type EventOption = z.infer<typeof optionSchema>;

/** A city or road event. `description` is read out. */
export const eventCardSchema = z.object({
  ...titled,
  ...editionKey,
  deck: z.enum(EVENT_DECKS),
  /** It joins its deck only when another event adds it. */
  locked: z.boolean().default(false),
  options: z.array(optionSchema).min(1).max(12),
});
export type EventCard = z.infer<typeof eventCardSchema>;
