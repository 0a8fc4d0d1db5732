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
  Goal,
  HouseRules,
  MapTheme,
  Modifier,
  Piece,
  Quest,
  ReactionChoice,
  StatBonuses,
  Training,
} from './schema';

// Values of a read-only type are replaced, never changed, so clones share them.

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
}

interface CreatureBase {
  id: string;
  name: string;
  icon: string;
  /** Where it stands, or where it fell. */
  at: Point;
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
}

export type Creature = Hero | Monster;

export interface Aim {
  readonly target: string | null;
  readonly tile: Point | null;
  readonly via?: readonly Point[];
}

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
}

/** Who or what brings an effect about. */
export interface Cause {
  readonly name: string;
  /** Null for terrain and conditions. */
  readonly by: string | null;
}

/** The action, state, item or terrain that a run of effects belongs to. */
export interface EffectSource extends Cause {
  /** The creature that `self` means. */
  readonly actor: string;
  readonly aim: Aim;
  /** Paid with beads. */
  readonly paid: boolean;
  /** The weapon it is made with, if not the one in the main hand. */
  readonly weapon?: string;
}

export type MoveManner = 'walk' | 'leap' | 'slide' | 'push';

/** Work still to be resolved. The last step is resolved first. */
export type Step =
  | { readonly kind: 'effect'; readonly deed: EffectSource; readonly effect: Effect }
  | {
      readonly kind: 'strike';
      readonly attacker: string;
      readonly target: string;
      readonly attack: Attack;
      readonly riposte: boolean;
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
  ending: Ending | null;
}

/** The heroes play together and bags hold counts, so a view lacks only forced draws. */
export type BattleView = BattleState;
