import { nodesOf } from '#shared/tabletop/formula';
import type { ContentIndex } from '../content/content-index';
import { machineOf } from '../rules/creatures';
import { loadoutOf } from '../rules/loadout';
import {
  expressionOf,
  formulasIn,
  STATS,
  type AttackDefinition,
  type Condition,
  type Effect,
} from '../schema';
import type { Creature } from '../state';

/** The effects that `Evaluator` can judge from their numbers. */
const ESTIMATED: readonly Effect['action'][] = [
  ...(['attack', 'move', 'push', 'heal', 'damage', 'draw'] as const),
  ...(['discard', 'apply', 'cure', 'delay', 'terrain'] as const),
];

/** The ids that formulas name or costs spend, anywhere in some content. */
class Mentions {
  readonly named = new Set<string>();
  readonly spent = new Set<string>();

  constructor(content: unknown) {
    this.add(content);
  }

  private add(holder: unknown): void {
    if (typeof holder !== 'object' || holder === null) return;
    for (const { text } of formulasIn(holder)) {
      for (const node of nodesOf(expressionOf(text))) {
        if (node.kind === 'text') this.named.add(node.value);
      }
    }
    const { spends = {} } = holder as { spends?: object };
    for (const id of Object.keys(spends)) {
      this.named.add(id);
      this.spent.add(id);
    }
    for (const value of Object.values(holder)) this.add(value);
  }
}

/**
 * Tells what is plain from what is not. Printed numbers say all about a plain thing, so a bot
 * estimates it, which is quick. Anything else it tries out by the real rules.
 */
export class Plainness {
  private static readonly known = new WeakMap<ContentIndex, Plainness>();
  readonly ofHeroes: Mentions;
  readonly ofMonsters: Mentions;
  private readonly verdicts = new WeakMap<object, boolean>();

  static of(lookup: ContentIndex): Plainness {
    let plainness = this.known.get(lookup);
    if (!plainness) this.known.set(lookup, (plainness = new Plainness(lookup)));
    return plainness;
  }

  private constructor(private readonly lookup: ContentIndex) {
    const { actions, weapons, items, classes, monsters } = lookup.content;
    this.ofHeroes = new Mentions([actions, weapons, items, classes]);
    this.ofMonsters = new Mentions(monsters);
  }

  isNamed(id: string): boolean {
    return this.ofHeroes.named.has(id) || this.ofMonsters.named.has(id);
  }

  condition(condition: Condition): boolean {
    const { id, stacks, takes, triggers, stats } = condition;
    return (
      this.verdicts.get(condition) ??
      this.note(
        condition,
        !(stacks ?? takes ?? triggers) && !this.isNamed(id) && !hasExtraStat(stats),
      )
    );
  }

  effects(effects: readonly Effect[]): boolean {
    const isPlain = (effect: Effect): boolean => {
      if (!ESTIMATED.includes(effect.action) || formulasIn(effect).length > 0) return false;
      if (effect.action === 'attack') return this.conditions(effect.applies);
      if (effect.action === 'apply') return this.conditions([effect.condition]);
      if (effect.action === 'cure') return this.conditions(effect.conditions);
      return effect.action !== 'draw' || effect.keep === undefined;
    };
    return this.verdicts.get(effects) ?? this.note(effects, effects.every(isPlain));
  }

  /** Whether attacks by it and on it come out as their numbers say. */
  creature(creature: Creature): boolean {
    const { lookup } = this;
    for (const { id } of creature.conditions) {
      if (!this.condition(lookup.conditions.get(id))) return false;
    }
    if (creature.kind === 'hero') {
      const loadout = loadoutOf(lookup, creature);
      const known = this.verdicts.get(loadout);
      if (known !== undefined) return known;
      const { weapon, unarmed, triggers, makeup } = loadout;
      const weapons = [weapon, lookup.weapons.find(makeup.gear.off_hand)];
      const isPlain =
        triggers.every(({ asks }) => asks) &&
        this.attack(unarmed) &&
        weapons.every((one) => !one || (!(one.if ?? one.spends) && this.attack(one.attack)));
      return this.note(loadout, isPlain);
    }
    const { definition, facing } = machineOf(lookup, creature);
    const known = this.verdicts.get(definition);
    if (known !== undefined) return known;
    const { aura } = definition;
    const isPlain =
      !facing &&
      !this.isNamed(definition.id) &&
      lookup.triggers.of(definition).every(({ isReward }) => isReward) &&
      !(aura?.if ?? aura?.where ?? aura?.self ?? aura?.allies.takes ?? aura?.enemies.takes);
    return this.note(definition, isPlain);
  }

  private attack(attack: AttackDefinition): boolean {
    return formulasIn(attack).length === 0 && this.conditions(attack.applies);
  }

  private conditions(ids: readonly string[]): boolean {
    return ids.every((id) => this.condition(this.lookup.conditions.get(id)));
  }

  private note(subject: object, isPlain: boolean): boolean {
    this.verdicts.set(subject, isPlain);
    return isPlain;
  }
}

export function hasExtraStat(stats: object): boolean {
  return Object.keys(stats).some((key) => !STATS.some((stat) => stat === key));
}
