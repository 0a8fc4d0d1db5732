import { sumOf } from '#shared/kernel';
import type { AdventureInput } from '../schema';
import type { AdventureView, HeroView, MonsterView, Option, Target } from '../view';

/** `value` is measured in hit points. */
export interface Move {
  input: AdventureInput;
  value: number;
}

/** The value of saving a limited resource for a later fight. */
const RESOURCE_VALUE = 6;
/** Below this share of hit points, a hero is worth a turn of healing. */
const DANGER = 0.4;
/** About how much of its damage a blinded monster loses. */
const BLINDNESS = 0.45;
/** A guess at the share of its hit points that a monster which regrows gets back in a turn. */
const REGROWTH = 0.1;

function standing<Creature extends { hp: number }>(creatures: Creature[]): Creature[] {
  return creatures.filter(({ hp }) => hp > 0);
}

/** Resources are not saved against a monster with about as much health as the whole party. */
export function resourceValue({ heroes, monsters }: AdventureView): number {
  const party = sumOf(heroes, ({ maxHp }) => maxHp);
  const isLastStand = monsters.some(({ maxHp }) => maxHp > party * 0.75);
  return isLastStand ? 0 : RESOURCE_VALUE * (standing(heroes).length / heroes.length) ** 2;
}

function conditionValue({ condition }: Option, monster: MonsterView): number {
  if (condition === null || monster.conditions.includes(condition)) return 0;
  const threat = monster.intent?.expected ?? 0;
  if (condition === 'chilled') return monster.regrows ? monster.maxHp * REGROWTH : 0;
  return condition === 'blinded' ? threat * BLINDNESS : threat;
}

function harm(option: Option, target: Target, monster: MonsterView): number {
  const dealt = Math.min(target.expected, monster.hp);
  // Wounded monsters deal full damage, so finishing one off counts for more.
  const focus = 1 + 8 / (monster.hp + 8);
  return dealt * focus + target.conditionChance * conditionValue(option, monster);
}

function stanceValue(view: AdventureView, { condition }: Option, hero: HeroView): number {
  const monsters = standing(view.monsters);
  if (condition === 'raging') {
    const left = sumOf(monsters, ({ hp }) => hp);
    return left > 12 * resourceValue(view) ? Infinity : 0;
  }
  const isGuarded = hero.conditions.includes('raging');
  const isWorthSaving = (ally: HeroView): boolean =>
    ally !== hero &&
    (isGuarded || ally.hp < hero.hp * 0.6) &&
    monsters.some(({ intent }) => intent?.target === ally.id);
  return view.heroes.some(isWorthSaving) ? Infinity : 0;
}

function valueOn(view: AdventureView, option: Option, target: Target): number {
  const monster = view.monsters.find(({ id }) => id === target.id);
  if (monster) return harm(option, target, monster);
  const hero = view.heroes.find(({ id }) => id === target.id)!;
  if (option.kind === 'stance') return stanceValue(view, option, hero);
  return hero.hp < hero.maxHp * DANGER ? target.expected * 1.4 : 0;
}

export function fightingMoves(view: AdventureView, options: readonly Option[]): Move[] {
  return options.flatMap((option): Move[] => {
    const { input, targets, spends } = option;
    const cost = spends ? resourceValue(view) : 0;
    const moves = targets.map((target) => ({
      input: target.input,
      value: valueOn(view, option, target),
    }));
    const whole = sumOf(moves, ({ value }) => value);
    return (input ? [{ input, value: whole }] : moves).map((move) => ({
      ...move,
      value: move.value - cost,
    }));
  });
}
