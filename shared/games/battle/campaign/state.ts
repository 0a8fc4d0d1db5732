import { z } from 'zod';
import { idSchema } from '#shared/kernel';
import {
  ATTRIBUTES,
  buildSchema,
  difficultySchema,
  gearSchema,
  LIMITS,
  SLOTS,
  type Build,
  type Difficulty,
} from '../schema';

/** The host's seat, which decides for the whole party. Each hero has a seat too. */
export const PARTY = 'party';

export const campaignSetupSchema = z.object({
  campaign: idSchema,
  heroes: z.array(buildSchema).max(LIMITS.creatures),
  difficulty: difficultySchema.optional(),
});
export type CampaignSetup = z.infer<typeof campaignSetupSchema>;

/** A hero's place in the party. */
const hero = z.int().min(0).max(LIMITS.creatures);
const match = z.string().min(1).max(200);

/** One thing that the party owns: worn in a slot, in a backpack, or without a hero in the spoils. */
const holdingSchema = z.object({
  item: idSchema,
  hero: hero.optional(),
  slot: z.enum(SLOTS).optional(),
});
export type Holding = z.infer<typeof holdingSchema>;

/** All that a campaign learns of a battle. */
const resultSchema = z.object({
  ending: z.enum(['victory', 'defeat']),
  heroes: z.array(
    z.object({ wounds: z.int().min(0), conditions: z.array(idSchema), gear: gearSchema }),
  ),
  /** Places in the battle's lists of objectives and of treasure. */
  met: z.array(z.int().min(0)),
  found: z.array(z.int().min(0)),
  /** What was left lying on the board. */
  dropped: z.array(idSchema),
});
export type BattleResult = z.infer<typeof resultSchema>;

export const campaignInputSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('rest') }),
  z.object({ type: z.literal('difficulty'), level: difficultySchema }),
  z.object({ type: z.literal('buy'), hero, item: idSchema, wear: z.boolean().optional() }),
  z.object({ type: z.literal('sell'), holding: holdingSchema }),
  /** Into a hero's backpack. */
  z.object({ type: z.literal('give'), holding: holdingSchema, hero }),
  z.object({
    type: z.literal('equip'),
    holding: holdingSchema,
    hero,
    slot: holdingSchema.shape.slot,
  }),
  z.object({ type: z.literal('use'), holding: holdingSchema, hero }),
  z.object({ type: z.literal('train'), hero, attribute: z.enum(ATTRIBUTES) }),
  z.object({ type: z.literal('specialise'), hero, specialisation: idSchema }),
  /** The next battle begins, as the match with this id. */
  z.object({ type: z.literal('embark'), match }),
  z.object({ type: z.literal('result'), match, result: resultSchema }),
  /** The battle's match is gone, and the party is back where it was before it. */
  z.object({ type: z.literal('withdraw') }),
  /** The rewards have been seen. */
  z.object({ type: z.literal('proceed') }),
]);
export type CampaignInput = z.infer<typeof campaignInputSchema>;
export type InputOf<Type extends CampaignInput['type']> = Extract<CampaignInput, { type: Type }>;

/** The campaign's own copy of a hero. Its parts are replaced, never changed. */
export interface Member {
  readonly build: Build;
  /** HP lost. A scenario may add HP, so this is what carries over. */
  readonly wounds: number;
  readonly conditions: readonly string[];
}

/** What one victory brought. */
export interface Reward {
  readonly xp: number;
  readonly gold: Readonly<Record<'victory' | 'objectives' | 'treasure' | 'pressedOn', number>>;
  readonly items: readonly string[];
  /** Places in the battle's list of objectives. */
  readonly met: readonly number[];
  /** The defeats that came before it. */
  readonly defeats: number;
  readonly difficulty?: Difficulty;
}

export interface CampaignState {
  readonly campaign: string;
  /** Standard if absent. */
  difficulty?: Difficulty;
  stage: 'camp' | 'battle' | 'reward' | 'complete';
  party: readonly Member[];
  /** Of each hero. */
  xp: number;
  gold: number;
  /** Things won or found that nobody carries yet. */
  spoils: readonly string[];
  /** One for each battle won, so its length is the place of the next battle. */
  rewards: readonly Reward[];
  /** Defeats in the next battle so far. */
  defeats: number;
  /** The id of the battle under way. */
  match: string | null;
}

export type CampaignEvent =
  | { type: 'traded'; item: string; gold: number }
  | { type: 'battle_won'; battle: number; reward: Reward }
  | { type: 'battle_lost'; battle: number }
  | { type: 'level_reached'; level: number };

export interface CampaignTypes {
  setup: CampaignSetup;
  state: CampaignState;
  input: CampaignInput;
  event: CampaignEvent;
  view: CampaignState;
}
