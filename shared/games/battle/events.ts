import type { Point } from '#shared/tabletop/grid';
import type {
  Arc,
  Bead,
  BeadCounts,
  Gear,
  Modifier,
  Moment,
  ReactionChoice,
  Side,
  StatChanges,
  Takes,
  Treasure,
} from './schema';
import type {
  ActiveCondition,
  BattleView,
  Cause,
  DroppedItem,
  Ending,
  Monster,
  MoveManner,
  PlacedPiece,
  Windup,
} from './state';

/** One addend of a stat, such as Cover +1. */
export interface Term {
  source: string;
  amount: number;
}

/** The whole arithmetic of one attack on one target. */
export interface Resolution {
  result: 'dodged' | 'guarded' | 'hit';
  /** Null cannot be dodged. */
  agility: number | null;
  evasion: number;
  /** Null cannot be guarded. */
  power: number | null;
  armor: number;
  guard: number;
  /** What is left of Armor and Guard after Feint and Heavy. */
  defense: number;
  modifiers: readonly Modifier[];
  /** What terrain and Precise added; the totals above include it. */
  extras: readonly (Term & { stat: 'agility' | 'evasion' | 'guard' })[];
  crushed: boolean;
  /** The target's arc that it came from, if it has a facing. Its stats are in the totals. */
  arc?: Arc;
  /** The name of the part that it was aimed at. */
  part?: string;
  /** What the arc, the part and boosts do to the damage. */
  takes?: Takes;
  /** Before anything prevents it. */
  damage: number;
}

/** A creature's beads after an event. Only heroes have a hand. */
export interface Piles {
  bag: Readonly<BeadCounts>;
  discard: Readonly<BeadCounts>;
  hand?: Readonly<BeadCounts>;
}

export interface ChangedTile {
  at: Point;
  stack: readonly PlacedPiece[];
}

/** Events carry their results, so `followEvent` can show a battle without running its rules. */
export type BattleEvent =
  | { type: 'battle_started'; view: BattleView }
  | { type: 'turn_started'; creature: string; now: number }
  | { type: 'turn_skipped'; creature: string; condition: string }
  | { type: 'turn_ended'; creature: string; cost: number; clock: number; arrival: number }
  | { type: 'delayed'; creature: string; ticks: number; clock: number; arrival: number }
  | {
      type: 'action_taken';
      creature: string;
      action: string;
      name: string;
      item?: string;
      /** The names of the options that were switched on. */
      options?: string[];
    }
  | { type: 'bag_refilled'; creature: string; piles: Piles }
  | { type: 'beads_drawn'; creature: string; beads: Bead[]; piles: Piles }
  | { type: 'beads_discarded'; creature: string; beads: Bead[]; paid: boolean; piles: Piles }
  | {
      type: 'state_entered';
      creature: string;
      from: string;
      state: string;
      name: string;
      /** The name of the state that the draw led to, if its `if` did not hold. */
      insteadOf?: string;
    }
  /** By `enter_state`: the monster does not act. */
  | { type: 'state_set'; creature: string; state: string; name: string }
  | { type: 'turned'; creature: string; facing: Side }
  | { type: 'peeked'; creature: string; bead: Bead; piles: Piles }
  | { type: 'bead_given'; creature: string; bead: Bead; piles: Piles }
  /** Only if a trigger waits for it. */
  | { type: 'rotation_ended'; rotation: number; now: number }
  /** `trigger` is its key in the content index, and `other` is its `target`. */
  | {
      type: 'triggered';
      creature: string;
      trigger: string;
      name: string;
      when: Moment | 'part_broken';
      other: string | null;
    }
  | { type: 'triggers_dropped' }
  | { type: 'boosted'; creature: string; stats: StatChanges }
  | { type: 'intercepted'; creature: string; target: string }
  /** The weapon's `if` or `spends` stopped an attack that was not the first thing done. */
  | { type: 'attack_failed'; creature: string; reason: string }
  | { type: 'part_damaged'; creature: string; part: string; name: string; hp: number }
  | {
      type: 'revived';
      creature: string;
      hp: number;
      at: Point;
      clock: number;
      arrival: number;
      cause: Cause;
    }
  | { type: 'out_of_reach'; creature: string; target: string }
  | { type: 'wound_up'; creature: string; name: string; windup: Windup }
  | { type: 'windup_ended'; creature: string; name: string; cancelled: boolean }
  /** `path` leaves out the tile it starts from. A hazard splits a move into several events. */
  | { type: 'moved'; creature: string; from: Point; path: Point[]; manner: MoveManner }
  | {
      type: 'attack_made';
      creature: string;
      name: string;
      ranged: boolean;
      /** Null for an attack on one creature, or on several picked ones. */
      tiles: readonly Point[] | null;
      targets: string[];
    }
  | { type: 'attack_resolved'; attacker: string; target: string; resolution: Resolution }
  | { type: 'reacted'; creature: string; reaction: ReactionChoice }
  | { type: 'reaction_set'; creature: string; reaction: ReactionChoice | null }
  | {
      type: 'damaged';
      creature: string;
      amount: number;
      prevented: number;
      /** What `takes` added to the damage, or took off it, before anything prevented it. */
      changed?: number;
      hp: number;
      cause: Cause;
    }
  | { type: 'healed'; creature: string; amount: number; hp: number; cause: Cause }
  /** `what` is a condition's name, `healing` or `push`. */
  | { type: 'resisted'; creature: string; what: string; because: string }
  | {
      type: 'conditions_changed';
      creature: string;
      gained: string[];
      lost: string[];
      /** Those that lost some of their stacks, but not all. */
      reduced?: string[];
      conditions: readonly ActiveCondition[];
    }
  | { type: 'defeated'; creature: string; how: 'wounds' | 'pit' | 'fled'; by: string | null }
  | { type: 'terrain_triggered'; creature: string; at: Point; terrain: string; name: string }
  | { type: 'treasure_found'; creature: string; index: number; treasure: Treasure }
  | { type: 'terrain_changed'; name: string; by: string | null; tiles: ChangedTile[] }
  | { type: 'summoned'; summoner: string; monster: Monster }
  | {
      type: 'phase_entered';
      creature: string;
      phase: number;
      name: string;
      state: string;
      piles: Piles;
    }
  | { type: 'gear_changed'; creature: string; gear: Gear; dropped: readonly DroppedItem[] }
  | {
      type: 'battle_ended';
      ending: Ending;
      why: 'goal' | 'fallen' | 'ward' | 'conceded' | 'helpless' | 'lost';
    };

export type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;
