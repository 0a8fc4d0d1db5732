import {
  evaluate,
  type Monster,
  type Place,
  type Quantity,
  type Rank,
  type Scale,
  type StatLine,
} from '../schema';
import type { Figure, Stats } from '../state';

export function statLineOf(monster: Monster, rank: Rank | 'boss', level: number): StatLine {
  const row = monster.levels.find((other) => other.level === level);
  const layers = rank === 'elite' ? [monster.elite, row?.elite] : [row?.normal];
  const given = layers.flatMap((layer) => Object.entries(layer ?? {}));
  return { ...monster.normal, ...Object.fromEntries(given.filter(([, set]) => set !== undefined)) };
}

export function evaluateStats(line: StatLine, scale: Scale): Stats {
  const amount = (quantity: Quantity | undefined, least = 0): number =>
    Math.max(least, evaluate(quantity ?? least, scale));
  return {
    maxHp: amount(line.health, 1),
    move: amount(line.move),
    attack: amount(line.attack),
    range: amount(line.range),
    targets: amount(line.targets, 1),
    shield: amount(line.shield),
    retaliate: amount(line.retaliate),
    retaliateRange: amount(line.retaliate_range, 1),
    pierce: amount(line.pierce),
    gives: [...(line.conditions ?? [])],
    immunities: [...(line.immunities ?? [])],
    advantage: line.advantage ?? false,
    flying: line.flying ?? false,
    traits: [...(line.traits ?? [])],
    onDeath: line.on_death ?? '',
  };
}

export function statsOf(monster: Monster, rank: Rank | 'boss', scale: Scale): Stats {
  return evaluateStats(statLineOf(monster, rank, scale.L), scale);
}

/** The rank that stands in a place for a party of this size, or null. */
export function rankFor(place: Omit<Place, 'at'>, characters: number): Rank | null {
  const presence = characters <= 2 ? place.two : characters === 3 ? place.three : place.four;
  return presence === 'absent' ? null : presence;
}

export function shieldOf(figure: Figure): number {
  return figure.shield + figure.roundShield;
}

export function retaliateOf(figure: Figure): { damage: number; range: number } {
  return {
    damage: figure.retaliate + figure.roundRetaliate,
    range: Math.max(figure.retaliateRange, figure.roundRetaliateRange),
  };
}
