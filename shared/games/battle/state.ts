import type { Point, Size } from '#shared/tabletop/grid';
import type {
  Area,
  AttackDefinition,
  Attributes,
  Background,
  Bead,
  BeadCounts,
  Effect,
  Gear,
  Difficulty,
  Goal,
  HouseRules,
  MapTheme,
  Modifier,
  Piece,
  Quest,
  ReactionChoice,
  Side,
  StatBonuses,
  StatChanges,
  Training,
} from './schema';

// Values of a read-only type are replaced, never changed, so clones share them.
// An optional key is undefined unless content uses it, so that released matches keep their hashes.
// The rules still write every key, because objects of one shape are much faster to read and copy.

export interface PlacedPiece extends Piece {
  /** The tick at which it goes away. */
  until?: number;
}

export interface Ground extends Size {
  /** For each tile in reading order, an index into `stacks`. */
  readonly cells: readonly number[];
  /** The terrain that a tile can hold. An empty stack is normal ground. */
  readonly stacks: readonly (readonly PlacedPiece[])[];
}

export interface ActiveCondition {
  readonly id: string;
  /** Null if it lasts until spent. */
  readonly turns: number | null;
  /** Added to the damage it prevents. */
  readonly potency: number;
  /** Gained in the bearer's own turn, which therefore does not count. */
  readonly fresh: boolean;
  /** Only of a condition that stacks. */
  readonly stacks?: number;
}

interface CreatureBase {
  id: string;
  name: string;
  icon: string;
  /** Where it stands, or where it fell. Of a large monster, its top left tile. */
  at: Point;
  /** The side of a large monster's square. */
  size?: number;
  /** Only of a monster that has arcs. */
  facing?: Side;
  hp: number;
  maxHp: number;
  /** It has left wheel and board: beaten, or fled. */
  defeated: boolean;
  /** Absolute ticks; its segment is this modulo the wheel's segments. */
  clock: number;
  /** Breaks ties on the wheel: the lowest arrived first. */
  arrival: number;
  conditions: readonly ActiveCondition[];
  /** Given by the set-up. */
  bonuses: Readonly<StatBonuses>;
  bag: Readonly<BeadCounts>;
  discard: Readonly<BeadCounts>;
  /** It has used its one reaction since its last turn. */
  reacted: boolean;
  /** Healing ground and shrines that have served it already. */
  spentTiles: readonly string[];
}

export interface Hero extends CreatureBase {
  kind: 'hero';
  class: string | null;
  attributes: Readonly<Attributes> | null;
  /** Its attack without a weapon, if that is not the usual one. */
  ownAttack: Readonly<AttackDefinition> | null;
  gear: Readonly<Gear>;
  hand: Readonly<BeadCounts>;
  standingReaction: ReactionChoice | null;
  training?: Training;
  /** The creature to protect: it is on the heroes' side, but nobody plays it. */
  ward?: true;
}

export interface Windup {
  readonly tiles: readonly Point[];
  readonly aim: Aim;
  /** Marked heroes who have not had a turn yet. */
  readonly waitsFor: readonly string[];
}

export interface Monster extends CreatureBase {
  kind: 'monster';
  definition: string;
  /** From 1. */
  phase: number;
  state: string;
  windup: Windup | null;
  /** It lost a turn and has not acted since. */
  shaken: boolean;
  summoner: string | null;
  /** A secret: views hold none. */
  forcedDraws: readonly Bead[];
  /** It is on the heroes' side. */
  ally?: true;
  /** The HP of each part, by id. At 0 it is broken. */
  parts?: Readonly<Record<string, number>>;
  /** Its next bead, drawn early and shown to all. It lies among the discards already. */
  peeked?: Bead;
  /** A turn begun on one of this many segments, from 0, costs 1 less; if negative, 1 more. */
  pace?: number;
}

export type Creature = Hero | Monster;

export interface Aim {
  readonly target: string | null;
  readonly tile: Point | null;
  readonly via?: readonly Point[];
  readonly part?: string;
}

export type AttackNumber = 'damage' | 'power' | 'agility' | 'range' | 'minRange' | 'push' | 'crush';

/** An attack with its maker's bonuses counted in. */
export interface Attack {
  readonly name: string;
  readonly damage: number;
  /** Null cannot be guarded. */
  readonly power: number | null;
  /** Null cannot be dodged. */
  readonly agility: number | null;
  readonly range: number;
  readonly area: Area | null;
  readonly modifiers: readonly Modifier[];
  readonly applies: readonly string[];
  readonly push: number;
  readonly crush: number | null;
  readonly sparesAllies: boolean;
  readonly minRange?: number;
  /** Melee whatever its range. */
  readonly melee?: true;
  /** The numbers that formulas give. The keys above hold what they came to when last settled. */
  readonly formulas?: Readonly<Partial<Record<AttackNumber, string>>>;
}

/** Who or what brings an effect about. */
export interface Cause {
  readonly name: string;
  /** Null for terrain and conditions. */
  readonly by: string | null;
}

/** What a trigger's formulas know of the moment that set it off. */
export interface Circumstances {
  /** Of the attack in hand. */
  readonly attacker?: string;
  readonly margin?: number;
  /** The conditions that the bearer of a `defeated` trigger had as it fell. */
  readonly fellWith?: readonly ActiveCondition[];
  /** The rotation that is ending. */
  readonly rotation?: number;
}

/** The action, state, trigger, item or terrain that a run of effects belongs to. */
export interface EffectSource extends Cause, Circumstances {
  /** The creature that `self` means. */
  readonly actor: string;
  readonly aim: Aim;
  /** Paid with beads. */
  readonly paid: boolean;
  /** The weapon it is made with, if not the one in the main hand. */
  readonly weapon?: string;
  /** The key of the trigger that it is. */
  readonly trigger?: string;
  /** What its attacks have done so far, if a later effect needs to know. */
  readonly blows?: readonly { target: string; margin: number; hit: boolean }[];
}

export type MoveManner = 'walk' | 'leap' | 'slide' | 'push' | 'swap';

/** Work still to be resolved. The last step is resolved first. */
export type Step =
  | { readonly kind: 'effect'; readonly deed: EffectSource; readonly effect: Effect }
  | {
      readonly kind: 'strike';
      readonly attacker: string;
      readonly target: string;
      readonly attack: Attack;
      readonly riposte: boolean;
      readonly part?: string;
      /** The last of the moments before the comparison whose triggers have been queued. */
      readonly announced?: 'ally_attacked' | 'attacked';
      readonly intercepted?: true;
      readonly boosts?: readonly { creature: string; stats: StatChanges }[];
      /** Made by a `defeated` trigger, so it goes on although the attacker has fallen. */
      readonly dying?: true;
    }
  | {
      readonly kind: 'travel';
      readonly creature: string;
      readonly from: Point;
      readonly path: readonly Point[];
      readonly manner: MoveManner;
      /** Who forced it, if anyone. */
      readonly by: string | null;
    }
  /** A monster has made its approach, and now carries out its state. */
  | { readonly kind: 'perform'; readonly monster: string; readonly target: string | null }
  | { readonly kind: 'react'; readonly defender: string; readonly attacker: string }
  /** A trigger that is due. On top of the stack at rest, it is a paid reaction on offer. */
  | {
      readonly kind: 'trigger';
      readonly bearer: string;
      readonly trigger: string;
      readonly other: string | null;
      readonly circumstances: Circumstances;
      /** For `moved`: it fires only if the bearer has left this tile. */
      readonly from?: Point;
    }
  /** Lies under a trigger's effects for as long as they resolve. */
  | { readonly kind: 'resolving'; readonly bearer: string; readonly trigger: string }
  /** A hero holds all that it has drawn, and must choose `count` of them. */
  | {
      readonly kind: 'keep';
      readonly hero: string;
      readonly drawn: readonly Bead[];
      readonly count: number;
    }
  | { readonly kind: 'enter_phase'; readonly monster: string; readonly phase: number };

export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;

export interface Turn {
  readonly actor: string;
  /** What conditions add to its wheel cost. */
  readonly surcharge: number;
  /** `opening` and `closing` resolve pending steps; `choosing` waits for a hero's action. */
  stage: 'opening' | 'choosing' | 'closing';
  /** The printed cost of what the actor chose. */
  cost: number;
  /** Whom its attacks have hit. */
  hit: readonly string[];
  /** Its `turn_end` triggers have been queued. */
  closed?: true;
}

export interface DroppedItem {
  readonly item: string;
  readonly at: Point;
}

export type Ending = 'victory' | 'defeat';

export interface BattleState {
  readonly title: string;
  readonly theme: MapTheme;
  readonly background?: Background;
  readonly goal: Goal;
  readonly houseRules: HouseRules;
  /** Absent at Standard. */
  readonly difficulty?: Difficulty;
  /** The tick at which a party that must survive has done so. */
  readonly reliefAt?: number;
  readonly quest?: Pick<Quest, 'objectives' | 'treasure'>;
  /** Places in the quest's list of treasure. */
  found?: readonly number[];
  ground: Ground;
  /** Heroes in party order, then monsters as they arrived. The first monster is the boss. */
  creatures: Creature[];
  dropped: readonly DroppedItem[];
  /** The pointer, in absolute ticks. */
  now: number;
  arrivals: number;
  turn: Turn | null;
  pending: Step[];
  /** The triggers with `once` that have fired, and the period in which they did. */
  fired?: readonly { bearer: string; trigger: string; period: 'turn' | 'battle' | number }[];
  ending: Ending | null;
}

/** The heroes play together and bags hold counts, so a view lacks only forced draws. */
export type BattleView = BattleState;
