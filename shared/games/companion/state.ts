import type { Seat } from '#shared/kernel';
import type { Deck } from '#shared/tabletop/deck';
import type {
  ScenarioRecord,
  Character,
  Condition,
  Edge,
  Effect,
  Element,
  ElementChoice,
  Encounter,
  EventDeck,
  Immunity,
  ModifierCard,
  Progress,
  Quantity,
  Rank,
  Side,
  Result,
  Spot,
  Strength,
} from './schema';

// A key that is optional is absent until its feature is used, so that older journals keep their hashes.

export type Stage =
  | 'party'
  | 'scenario'
  | 'events'
  | 'goals'
  | 'room'
  | 'initiative'
  | 'turns'
  | 'summary'
  | 'closed';

/** Stats with their formulas worked out. */
export interface Stats {
  maxHp: number;
  move: number;
  attack: number;
  range: number;
  targets: number;
  shield: number;
  retaliate: number;
  retaliateRange: number;
  pierce: number;
  gives: Effect[];
  immunities: Immunity[];
  advantage: boolean;
  flying: boolean;
  traits: string[];
  onDeath: string;
}

interface FigureBase extends Stats {
  /** A character's id is its seat. */
  id: string;
  name: string;
  icon: string | null;
  hp: number;
  conditions: Condition[];
  /** Gained during its own turn, so they outlast it. */
  fresh: Condition[];
  /** These three last until the round ends. */
  roundShield: number;
  roundRetaliate: number;
  roundRetaliateRange: number;
  /** Summoned in this round, so it does not act. */
  arriving: boolean;
  xp: number;
  coins: number;
  marker?: string;
  tags?: string[];
  /** It takes no turn. */
  dormant?: true;
}

export interface CharacterFigure extends FigureBase {
  kind: 'character';
  exhausted: boolean;
  /** Known once the scenario has ended. */
  goal: string | null;
  achieved: boolean;
  /** Its items that are spent or consumed. */
  used?: string[];
}

export interface MonsterFigure extends FigureBase {
  kind: 'monster';
  type: string;
  rank: Rank | 'boss';
  number: number;
  summoned: boolean;
  /** Where it is set up on the map picture. */
  at: Spot | null;
  side?: Side;
  /** Added to the scenario's level. */
  levelChange?: number;
  /** What the scenario's rules have added to its numbers. */
  boost?: Boost;
}

export type Boost = Pick<Stats, 'maxHp' | 'move' | 'attack' | 'range' | 'shield' | 'retaliate'>;

interface ObjectiveFigure extends FigureBase {
  kind: 'objective';
  objective: string;
  escort: boolean;
  initiative: number | null;
}

interface PetFigure extends FigureBase {
  kind: 'pet';
  owner: Seat;
}

export type Figure = CharacterFigure | MonsterFigure | PetFigure | ObjectiveFigure;

/** Cards are indices into the deck's list of cards. */
export interface MarkedDeck<Card = number> extends Deck<Card> {
  /** It has shown a shuffle mark in this round. */
  marked: boolean;
}

export interface ModifierPile extends MarkedDeck<number | 'bless' | 'curse'> {
  /** A character's seat, or the monsters' side. */
  owner: string;
  source: string;
  /** Cards from perks, items and rules. Their indices follow those of the source's cards. */
  extra?: ModifierCard[];
}

export interface AbilityPile extends MarkedDeck {
  monster: string;
}

/** Those who share an initiative: a character and its summons, an objective, or a monster type. */
export type Group = { id: string; name: string; initiative: number; precedence: number } & (
  | { kind: 'character'; resting: boolean }
  | { kind: 'objective' }
  | {
      kind: 'monster';
      type: string;
      card: number;
      /** The card was drawn in mid-round. */
      late: boolean;
      /** For each consume on the card so far, whether it was paid. */
      paid: boolean[];
      /** The figures that benefit from the paid consumes; null until the first one acts. */
      gainers: string[] | null;
      /** Infused once its last figure has acted. */
      infusions: ElementChoice[];
    }
);
export type MonsterGroup = Extract<Group, { kind: 'monster' }>;

type Recipients = { who: 'self' | 'allies' | 'enemies'; range: number };

export interface Blow {
  value: number;
  pierce: number;
  conditions: Effect[];
}

/** A card action with one figure's stats applied. */
export type ResolvedAction = {
  notes: string[];
  /** Its value depends on an X that the table has yet to give. */
  asks?: true;
} & (
  | { action: 'move'; value: number; jump: boolean }
  | ({
      action: 'attack';
      range: number;
      targets: number;
      push: number;
      pull: number;
      area?: string;
    } & Blow)
  | ({ action: 'heal' | 'damage'; value: number } & Recipients)
  | ({ action: 'apply'; conditions: Effect[] } & Recipients)
  | { action: 'shield' | 'retaliate' | 'push' | 'pull'; value: number; range: number }
  | { action: 'infuse'; elements: ElementChoice[] }
  | { action: 'summon'; monster: string; name: string; rank: Rank; health?: Quantity }
  | { action: 'other' }
);

export type Step = ResolvedAction & {
  status: 'open' | 'done' | 'prevented';
  /** The figures that it has been used on. */
  touched: string[];
};

export interface Turn {
  figure: string;
  /** Null while the players are choosing what to consume. */
  steps: Step[] | null;
  /** Null while the table is asked for it. */
  x?: number | null;
}

/** One target's share of an attack, worked out but not yet confirmed. */
export interface Strike {
  figure: string;
  edge: Edge;
  cards: { card: ModifierCard; name: 'bless' | 'curse' | null; counts: boolean }[];
  value: number;
  poison: number;
  /** After the cards, before Shield. */
  modified: number;
  shield: number;
  pierce: number;
  damage: number;
  conditions: Effect[];
  infusions: Element[];
}

export interface Attack {
  attacker: string;
  step: number | null;
  strikes: Strike[];
}

export interface Retaliation {
  figure: string;
  attacker: string;
  damage: number;
  range: number;
}

/** A pending choice of "any element". */
export interface ElementQuestion {
  purpose: 'consume' | 'infuse';
  name: string;
  options: Element[];
}

/** What has come into play with a room, while its standees are set up. */
export interface Arrival {
  rooms: number[];
  figures: string[];
  /** Monster types that drew a card for it. */
  drew: string[];
  /** The names of the monsters for which no standee was left. */
  missing: string[];
  resume: 'initiative' | 'turns';
}

/** A scenario rule that waits for the table's tap. */
export interface Proposal {
  id: number;
  rule: number;
  round: number;
  /** F, as it was when the rule came up. */
  count: number;
  /** For a rule at the end of a turn: whose turn it was. */
  figure?: string;
  /** The table brought it back, so it waits whether or not its checks hold. */
  recalled?: true;
}

/** What a rule can still tell of a figure that has fallen. */
export type Trace = Pick<FigureBase, 'marker' | 'tags'> & {
  kind: Figure['kind'];
  /** Its monster, objective or class. */
  type: string;
};

/** How far the scenario's rules, sections and treasures have come. Rules are indices. */
export interface Script {
  /** The first round's rules have come up. */
  begun: boolean;
  proposals: Proposal[];
  /** Counts the proposals, for their ids. */
  proposed: number;
  /** The rules that the table has seen. */
  shown: number[];
  applied: number[];
  disabled: number[];
  /** The `whenever` rules whose checks were true after the last input. */
  holding: number[];
  fallen: Trace[];
  sections: string[];
  looted: { room: number; treasure: number }[];
}

/** The older records of a long campaign, kept as text, which is quick to copy and to hash. */
export interface Archive {
  count: number;
  won: string[];
  /** Empty in a view during a scenario. */
  text: string;
}

/** The state that is reset for each scenario. */
export interface ScenarioState {
  round: number;
  figures: Figure[];
  /** Counts the figures that have been made, for their ids. */
  made: number;
  revealed: number[];
  arrival: Arrival | null;
  elements: Record<Element, Strength>;
  /** They turn strong when the turn ends. */
  infusing: Element[];
  modifiers: ModifierPile[];
  abilities: AbilityPile[];
  /** The seats that have entered an initiative, before the reveal. */
  entered: Seat[];
  groups: Group[];
  /** Figures whose turn is over in this round, in order. */
  acted: string[];
  /** Of those, the ones that were stunned. */
  skipped: string[];
  turn: Turn | null;
  question: ElementQuestion | null;
  picks: Element[];
  attack: Attack | null;
  retaliations: Retaliation[];
  looseCoins: number;
  /** The events drawn on the way here. */
  encounters: Encounter[];
  result: Result | null;
  script?: Script;
}

/** What only the devices that control a character may know. */
export interface Secrets {
  seat: Seat;
  offered: string[];
  goal: string | null;
  initiative: number | 'rest' | null;
}

export interface CompanionState extends ScenarioState {
  stage: Stage;
  ruleset: string;
  editions?: string[];
  /** The characters' seats, taken or not. */
  seats: Seat[];
  characters: Character[];
  /** Who has confirmed or decided in this stage. */
  ready: Seat[];
  scenario: string | null;
  /** Null while it follows the recommendation. */
  level: number | null;
  reputation: number;
  eventDecks: Record<EventDeck, Deck<string>>;
  /** The records that are not in the archive. */
  chronicle: ScenarioRecord[];
  archive?: Archive;
  progress?: Progress;
  secrets: Secrets[];
}

/** The state, with the secrets of the device's own seats alone. */
export type CompanionView = CompanionState;
