import type { Seat } from '#shared/kernel';
import type { Ability, AdventureInput, ChoiceKind, Condition, Ending, Feature } from './schema';
import type { AdventureState, Victory } from './state';

export interface Scene {
  id: string;
  title: string;
  /** One of `SCENES`, or `picture:HASH`. A story that is being written may have neither. */
  image: string;
  figure: string | null;
}

/** A creature as it is drawn. */
export interface Sprite {
  id: string;
  /** Its id in the content. */
  kind: string;
  name: string;
  figure: string;
  hp: number;
  maxHp: number;
  conditions: Condition[];
  heads: number;
}

/** What the stage displays. `followEvent` updates it from events alone. */
export interface StageState {
  scene: Scene;
  heroes: Sprite[];
  /** None outside a fight. The fallen stay, at 0 hit points. */
  monsters: Sprite[];
  /** The creature whose turn it is, in a fight. */
  active: string | null;
}

export interface FeatureView {
  id: string;
  name: string;
  type: Feature['type'];
  description: string;
  /** Such as "+4 to hit, 1d12+2". */
  rules: string;
  /** Null for one that is used at will. */
  uses: { left: number; of: number } | null;
}

export interface HeroView extends Sprite {
  calling: string;
  description: string;
  ac: number;
  toHit: number;
  abilities: Record<Ability, number>;
  features: FeatureView[];
}

export interface MonsterView extends Sprite {
  ac: number;
  /** What it is about to do. `target` is null for an attack on everyone. */
  intent: { name: string; target: string | null; text: string; expected: number } | null;
  /** Whether the party has seen it heal. */
  regrows: boolean;
}

export interface Target {
  id: string;
  name: string;
  input: AdventureInput;
  /** Such as "60% to hit". */
  detail: string;
  /** The damage or healing to expect. */
  expected: number;
  /** The chance of inflicting the option's `condition`. */
  conditionChance: number;
}

/** One button. */
export interface Option {
  key: string;
  kind: ChoiceKind | Exclude<Feature['type'], 'skill'> | 'continue';
  label: string;
  /** Such as "Sefa, Insight: +5 against 13, 65%". It may be empty. */
  detail: string;
  /** The description of the feature or item. It may be empty. */
  description: string;
  /** The hero whose feature it is. */
  hero: string | null;
  /** Why it cannot be taken now. */
  reason: string | null;
  /** Null if one of `targets` must be picked, whose own input is then sent. */
  input: AdventureInput | null;
  /** If `input` is set, all of these are affected at once. */
  targets: Target[];
  /** The chance of passing its check. */
  chance: number | null;
  condition: Condition | null;
  /** Whether it uses up something that is not restored after the fight. */
  spends: boolean;
  /** Whether the party has made this choice before. */
  repeated: boolean;
}

export interface AdventureView extends StageState {
  title: string;
  phase: 'story' | 'fight' | 'victory' | 'over';
  /** The seat to send an option's input as. Null if this device must wait. */
  seat: Seat | null;
  heroes: HeroView[];
  monsters: MonsterView[];
  round: number | null;
  level: number;
  xp: number;
  /** Null at the top level. */
  nextLevelXp: number | null;
  items: { id: string; name: string; description: string; icon: string | null; count: number }[];
  options: Option[];
  victory: Victory | null;
  ending: { result: Ending; title: string } | null;
  /** How many of the story's events the party has seen. */
  progress: { seen: number; of: number };
  /** The full state. It holds no secrets: unseen events are in the content. */
  state: AdventureState;
}
