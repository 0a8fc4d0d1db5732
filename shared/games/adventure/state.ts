import type { Condition, Ending } from './schema';

export interface Creature {
  /** A hero's id, or a monster's id and its number in the fight. */
  id: string;
  /** Its id in the content. */
  kind: string;
  name: string;
  hp: number;
  maxHp: number;
  /** The turns left of each condition. */
  conditions: Partial<Record<Condition, number>>;
  heldBy: string | null;
}

export interface HeroState extends Creature {
  /** Uses of limited features, by id. */
  spent: Record<string, number>;
}

export interface MonsterState extends Creature {
  /** Which attack it means to make this round, and on whom. */
  intent: { attack: number; target: string } | null;
  /** Whether a hero has hit it this round. */
  struck: boolean;
  /** Whether the party has seen it heal. */
  regrown: boolean;
}

export interface Fight {
  monsters: MonsterState[];
  round: number;
  /** The index of the hero whose turn it is. */
  turn: number;
}

export interface Victory {
  defeated: { name: string; xp: number }[];
  xp: number;
  /** The new level, if the party gained one. */
  level: number | null;
  /** The ids of the heroes who had fallen. */
  revived: string[];
}

export interface AdventureState {
  story: string;
  event: string;
  heroes: HeroState[];
  xp: number;
  flags: string[];
  /** Item ids, repeated for each copy. */
  items: string[];
  visited: string[];
  /** The indices of the choices made so far, for each event in `visited`. */
  chosen: number[][];
  fight: Fight | null;
  /** Set from the end of a fight until the party continues. */
  victory: Victory | null;
  ending: Ending | null;
}

function cloneCreature<Kind extends Creature>(creature: Kind): Kind {
  return { ...creature, conditions: { ...creature.conditions } };
}

/** `spent`, `intent` and `victory` are replaced, never changed, so clones may share them. */
export function cloneState(state: AdventureState): AdventureState {
  const { heroes, flags, items, visited, chosen, fight } = state;
  return {
    ...state,
    heroes: heroes.map(cloneCreature),
    flags: [...flags],
    items: [...items],
    visited: [...visited],
    chosen: chosen.map((places) => [...places]),
    fight: fight && { ...fight, monsters: fight.monsters.map(cloneCreature) },
  };
}
