import { type Point } from '#shared/tabletop/grid';
import { highestOnLine } from '#shared/tabletop/sight';
import { distanceBetween, nearestTile } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import { compileAttack, plus, raised } from '../content/machine';
import type { Resolution, Term } from '../events';
import {
  effectSchema,
  LIMITS,
  mentions,
  type AttackDefinition,
  type EffectOf,
  type StatChanges,
  type Stats,
  type Takes,
} from '../schema';
import type { Attack, AttackNumber, BattleState, Creature, EffectSource } from '../state';
import { findCreature, isFoe, machineOf } from './creatures';
import { arcAt } from './facing';
import { fieldOf, type Field } from './field';
import { amountOf, bonusOf } from './formulas';
import { loadoutOf, type Loadout } from './loadout';
import { arcStatsOf } from './parts';
import { isRanged } from './reach';
import { addStats, addTakes, scopeOf, statsOf } from './stats';

type AttackEffect = EffectOf<'attack'>;
type Occasion = Pick<EffectSource, 'name' | 'paid' | 'weapon'>;

const PLAIN = effectSchema.parse({ action: 'attack' }) as AttackEffect;
const NO_CHANGES: readonly StatChanges[] = [];
const PLAIN_OCCASION: Occasion = { name: 'Attack', paid: false };

/** Adds a creature's Power and Agility bonuses to an attack that has those numbers. */
export function withBonuses(attack: Attack, bonuses: Pick<Stats, 'power' | 'agility'>): Attack {
  if (bonuses.power === 0 && bonuses.agility === 0) return attack;
  const result = {
    ...attack,
    power: attack.power === null ? null : Math.max(0, attack.power + bonuses.power),
    agility: attack.agility === null ? null : Math.max(0, attack.agility + bonuses.agility),
  };
  if (!attack.formulas) return result;
  for (const key of ['power', 'agility'] as const) {
    const formula = result.formulas?.[key];
    if (formula) result.formulas = { ...result.formulas, [key]: raised(formula, bonuses[key]) };
  }
  return result;
}

/**
 * Works out an attack's formulas against a target, who is `each` as well. With `margin`, after
 * the comparison, it works out again only those that read the margin.
 */
export function settleAttack<Settled extends Attack | null>(
  lookup: ContentIndex,
  state: BattleState,
  attack: Settled,
  attacker: Creature,
  target?: Creature,
  margin?: number,
): Settled {
  if (!attack?.formulas) return attack;
  const scope = scopeOf(lookup, state, attacker, target, { attacker: attacker.id, margin }, target);
  const settled = { ...attack };
  const numbers: Partial<Record<AttackNumber, number | null>> = settled;
  for (const key of Object.keys(attack.formulas) as AttackNumber[]) {
    const formula = attack.formulas[key]!;
    if (margin !== undefined && !mentions(formula, 'margin')) continue;
    const most = key === 'range' || key === 'minRange' ? LIMITS.mapSide : 999;
    numbers[key] = key === 'push' ? bonusOf(formula, scope) : amountOf(formula, scope, 0, most);
  }
  return settled;
}

/** A hero's attack from weapon and attributes alone. */
export function weaponAttack(
  lookup: ContentIndex,
  loadout: Loadout,
  effect = PLAIN,
  occasion = PLAIN_OCCASION,
): Attack {
  const known = loadout.attacks.get(effect);
  if (known?.attack.name === occasion.name && known.paid === occasion.paid) return known.attack;
  const attack = combineWithWeapon(lookup, loadout, effect, occasion);
  loadout.attacks.set(effect, { attack, paid: occasion.paid });
  return attack;
}

function combineWithWeapon(
  lookup: ContentIndex,
  loadout: Loadout,
  effect: AttackEffect,
  occasion: Occasion,
): Attack {
  const weapon = lookup.weapons.find(occasion.weapon) ?? loadout.weapon;
  const base = weapon?.attack ?? loadout.unarmed;
  // An attack with a range of its own takes nothing else of the weapon's reach either.
  const reach: Partial<AttackDefinition> = effect.range === undefined ? base : {};
  const range = effect.range ?? base.range ?? 1;
  const melee = effect.melee ?? reach.melee;
  const strength = range === 1 || melee ? loadout.meleePower : 0;
  const mind = occasion.paid || weapon?.family === 'magical' ? loadout.mindPower : 0;
  const [power, agility] = [effect.power ?? base.power, effect.agility ?? base.agility];
  return compileAttack(occasion.name, {
    damage: raised(effect.damage ?? base.damage ?? 1, effect.damage_bonus),
    power: power === undefined ? power : raised(power, plus(strength + mind, effect.power_bonus)),
    agility:
      agility === undefined
        ? agility
        : raised(agility, plus(loadout.agilityBonus, effect.agility_bonus)),
    range,
    min_range: effect.min_range ?? reach.min_range,
    melee,
    area: effect.area ?? reach.area,
    modifiers: [...new Set([...base.modifiers, ...effect.modifiers])],
    applies: [...base.applies, ...effect.applies],
    push: effect.push ?? base.push,
    crush: effect.crush ?? (occasion.paid ? undefined : base.crush),
    spares_allies: effect.spares_allies ?? base.spares_allies,
  });
}

/** An attack as this creature would make it now: with its bonuses, and its formulas worked out. */
export function asMadeBy(
  lookup: ContentIndex,
  state: BattleState,
  attack: Attack,
  attacker: Creature,
  target?: Creature,
): Attack {
  return settleAttack(
    lookup,
    state,
    withBonuses(attack, statsOf(lookup, state, attacker)),
    attacker,
    target,
  );
}

/** What an attack effect comes to for this creature, now. */
export function attackFor(
  lookup: ContentIndex,
  state: BattleState,
  attacker: Creature,
  effect: AttackEffect,
  source: EffectSource,
): Attack {
  const attack =
    attacker.kind === 'hero'
      ? weaponAttack(lookup, loadoutOf(lookup, attacker), effect, source)
      : compileAttack(source.name, {
          ...effect,
          damage: raised(effect.damage ?? 1, effect.damage_bonus),
        });
  return asMadeBy(
    lookup,
    state,
    attack,
    attacker,
    attack.formulas && findCreature(state, source.aim.target),
  );
}

/** A hero's plain Attack, which is also its Riposte; a monster's Riposte. */
export function basicAttack(
  lookup: ContentIndex,
  state: BattleState,
  attacker: Creature,
  target?: Creature,
): Attack {
  const attack =
    attacker.kind === 'hero'
      ? weaponAttack(lookup, loadoutOf(lookup, attacker))
      : machineOf(lookup, attacker).riposte;
  return asMadeBy(lookup, state, attack, attacker, target);
}

/** The best cover counts: the tile's, or the shield of an adjacent ally. */
function coverOf(
  lookup: ContentIndex,
  state: BattleState,
  field: Field,
  target: Creature,
  at: Point,
): Term | null {
  let best = field.at(at).rangedGuard;
  if (isFoe(target)) return best;
  for (const ally of state.creatures) {
    if (ally.kind !== 'hero' || ally.defeated || ally.id === target.id) continue;
    const shelter = distanceBetween(ally, target) <= 1 ? loadoutOf(lookup, ally).shelter : null;
    if (shelter && shelter.amount > (best?.amount ?? 0)) best = shelter;
  }
  return best;
}

function hazeBetween(field: Field, from: Point, to: Point): number {
  if (!field.hasHaze) return 0;
  return Math.max(field.at(to).evasion, highestOnLine(field, field.haze, from, to));
}

/** Dodged if Evasion ≥ Agility; otherwise guarded if Defense ≥ Power; otherwise a hit. */
export function compareAttack(
  lookup: ContentIndex,
  attack: Attack,
  target: Pick<Stats, 'armor' | 'guard' | 'evasion'>,
  surroundings: Resolution['extras'] = [],
): Resolution {
  const { power, modifiers, crush } = attack;
  const { precise_agility, crush_damage } = lookup.rules.attacks;
  const extras: Resolution['extras'] = modifiers.includes('precise')
    ? [{ stat: 'agility', source: 'Precise', amount: precise_agility }, ...surroundings]
    : surroundings;
  let { agility } = attack;
  let { guard, evasion } = target;
  for (const { stat, amount } of extras) {
    if (stat === 'guard') guard += amount;
    else if (stat === 'evasion') evasion += amount;
    else if (agility !== null) agility += amount;
  }
  const { armor } = target;
  const defense =
    (modifiers.includes('heavy') ? 0 : armor) + (modifiers.includes('feint') ? 0 : guard);

  let result: Resolution['result'] = 'hit';
  if (agility !== null && evasion >= agility) result = 'dodged';
  else if (power !== null && defense >= power) result = 'guarded';
  const crushed = result === 'hit' && crush !== null && power !== null && power - defense >= crush;
  const damage = result === 'hit' ? attack.damage + (crushed ? crush_damage : 0) : 0;
  return {
    result,
    agility,
    evasion,
    power,
    armor,
    guard,
    defense,
    modifiers,
    extras,
    crushed,
    damage,
    arc: undefined,
    takes: undefined,
    part: undefined,
  };
}

/** Power less Defense; 0 for an attack that cannot be guarded. */
export function marginOf({ power, defense }: Resolution): number {
  return power === null ? 0 : power - defense;
}

/**
 * What an attack made from a tile would do to a target, with terrain and the target's arc counted
 * in. `changes` are the stats of a part and of boosts.
 */
export function resolveAttack(
  lookup: ContentIndex,
  state: BattleState,
  attack: Attack,
  from: Point,
  target: Creature,
  stats = statsOf(lookup, state, target),
  changes: readonly StatChanges[] = NO_CHANGES,
): Resolution {
  const field = fieldOf(lookup, state.ground);
  const to = nearestTile(target, from);
  const extras: Resolution['extras'][number][] = [];
  const haze = hazeBetween(field, from, to);
  if (haze > 0) extras.push({ stat: 'evasion', source: 'Obscured', amount: haze });
  if (isRanged(attack)) {
    const height = field.at(from).rangedAgility;
    if (height) extras.push({ stat: 'agility', ...height });
    const cover = coverOf(lookup, state, field, target, to);
    if (cover) extras.push({ stat: 'guard', ...cover });
  }
  if (!target.facing && changes.length === 0) return compareAttack(lookup, attack, stats, extras);

  const changed = { ...stats };
  let takes: Takes | undefined;
  for (const change of [arcStatsOf(lookup, { at: from }, target) ?? {}, ...changes]) {
    addStats(changed, change);
    takes = addTakes(takes, change.takes);
  }
  changed.armor = Math.max(0, changed.armor);
  changed.guard = Math.max(0, changed.guard);
  changed.evasion = Math.max(0, changed.evasion);
  const resolution = compareAttack(lookup, attack, changed, extras);
  if (target.facing) resolution.arc = arcAt(target, from);
  resolution.takes = takes;
  return resolution;
}
