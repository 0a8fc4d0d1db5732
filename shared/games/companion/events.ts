import type { Seat } from '#shared/kernel';
import type { Condition, Effect, Element, Result, Reward, Strength } from './schema';
import type { Strike } from './state';

export type DamageSource = 'attack' | 'wound' | 'trap' | 'hazard' | 'retaliate' | 'bane' | 'other';

/** Events carry names, because the figure may be gone when the log is read. None is secret. */
export type CompanionEvent =
  | { type: 'joined'; name: string; class: string; level: number }
  | { type: 'scenario-began'; scenario: string; level: number }
  | { type: 'event-drawn'; event: string }
  | { type: 'event-resolved'; event: string; option: number }
  | { type: 'decided'; seat: Seat; name: string; what: 'goal' | 'initiative' }
  | { type: 'room-revealed'; room: string }
  | { type: 'arrived'; name: string; by: string | null; near?: string }
  | { type: 'no-standee'; name: string }
  | { type: 'round-began'; round: number; initiatives: { name: string; initiative: number }[] }
  | { type: 'card-drawn'; monster: string; card: number }
  | { type: 'turn-began'; figure: string; name: string }
  | { type: 'turn-skipped'; name: string }
  | { type: 'round-ended'; round: number }
  | { type: 'reshuffled'; deck: string }
  | { type: 'struck'; attacker: string; name: string; strike: Strike }
  | { type: 'shielded'; name: string; raw: number; shield: number; pierce: number }
  | {
      type: 'damaged';
      figure: string;
      name: string;
      amount: number;
      hp: number;
      harm: DamageSource;
    }
  | { type: 'healed'; figure: string; name: string; amount: number; hp: number }
  | { type: 'gained'; name: string; effect: Effect }
  | { type: 'lost'; name: string; condition: Condition }
  | { type: 'braced'; name: string; with: 'shield' | 'retaliate'; value: number }
  | { type: 'died'; name: string; coin: boolean; onDeath: string; destroyed?: true }
  | { type: 'exhausted'; name: string }
  | { type: 'looted'; name: string }
  | { type: 'consumed'; name: string; elements: Element[] }
  | { type: 'element'; element: Element; strength: Strength }
  | { type: 'corrected'; name: string; what: string; to: string | number }
  | { type: 'rule'; applied: boolean; note: string }
  | { type: 'section-opened'; name: string }
  | { type: 'treasure'; name: string; treasure: string }
  | { type: 'rewarded'; reward: Reward }
  | { type: 'trained'; name: string; level: number }
  | { type: 'traded'; name: string; item: string; how: 'buys' | 'sells' | 'takes'; gold: number }
  | { type: 'left'; name: string; retired: boolean }
  | { type: 'finished'; result: Result }
  | { type: 'closed' };
