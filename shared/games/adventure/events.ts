import type { Roll } from '#shared/tabletop/dice';
import type { Ability, Condition, Ending, Opening } from './schema';
import type { Victory } from './state';
import type { Scene, Sprite } from './view';

/** Events carry names, so that they read without the content. */
export interface Who {
  id: string;
  name: string;
}

export interface Bonus {
  source: string;
  amount: number;
}

/** `hp` is what the target has afterwards. */
interface Change {
  target: Who;
  /** Null when caused by a `fortune` event, which has its own message. */
  cause: string | null;
  inFight: boolean;
  roll: Roll | null;
  amount: number;
  hp: number;
}

export type AdventureEvent =
  | { type: 'party'; heroes: Sprite[] }
  | { type: 'scene'; scene: Scene }
  | { type: 'told'; speaker: string | null; text: string }
  | { type: 'chose'; text: string }
  | {
      type: 'check';
      actor: Who;
      feature: string;
      ability: Ability;
      die: number;
      bonuses: Bonus[];
      total: number;
      difficulty: number;
      passed: boolean;
    }
  | { type: 'item'; name: string; change: number }
  | { type: 'fortune'; good: boolean; roll: Roll }
  | { type: 'xp'; amount: number }
  | { type: 'level'; level: number; heroes: Sprite[] }
  | { type: 'rested'; heroes: Sprite[] }
  | { type: 'fight'; opening: Opening; monsters: Sprite[] }
  | { type: 'round'; round: number }
  | { type: 'turn'; actor: Who }
  | { type: 'used'; actor: Who; feature: string; name: string }
  | {
      type: 'blow';
      actor: Who;
      target: Who;
      attack: string;
      /** Null for an attack that hits without a roll. */
      aim: { die: number; bonus: number; ac: number } | null;
      result: 'miss' | 'hit' | 'critical';
      roll: Roll | null;
      bonuses: Bonus[];
      damageType: string;
      halved: boolean;
      amount: number;
      hp: number;
    }
  | ({ type: 'hurt' } & Change)
  | ({ type: 'healed' } & Change)
  | { type: 'chance'; target: Who; condition: Condition; die: number; needed: number }
  | { type: 'condition'; target: Who; condition: Condition; on: boolean }
  | { type: 'escape'; actor: Who; die: number; needed: number; freed: boolean }
  | { type: 'stalled'; actor: Who; by: 'stunned' | 'chilled' }
  | { type: 'heads'; target: Who; heads: number; change: number }
  | { type: 'fell'; target: Who }
  | { type: 'victory'; victory: Victory }
  | { type: 'onward' }
  | { type: 'ended'; ending: Ending };

export type EventOf<Type extends AdventureEvent['type']> = Extract<AdventureEvent, { type: Type }>;
