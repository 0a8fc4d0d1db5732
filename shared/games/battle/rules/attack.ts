import { distance, type Point } from '#shared/tabletop/grid';
import { highestOnLine } from '#shared/tabletop/sight';
import type { ContentIndex } from '../content/content-index';
import { compileAttack } from '../content/machine';
import type { Resolution, Term } from '../events';
import { effectSchema, type EffectOf, type Stats } from '../schema';
import type { Attack, BattleState, Creature, EffectSource } from '../state';
import { machineOf } from './creatures';
import { fieldOf, type Field } from './field';
import { loadoutOf, type Loadout } from './loadout';
import { isRanged } from './reach';
import { statsOf } from './stats';

type AttackEffect = EffectOf<'attack'>;
type Occasion = Pick<EffectSource, 'name' | 'paid' | 'weapon'>;

const PLAIN = effectSchema.parse({ action: 'attack' }) as AttackEffect;
const PLAIN_OCCASION: Occasion = { name: 'Attack', paid: false };

/** Adds a creature's Power and Agility bonuses to an attack that has those numbers. */
export function withBonuses(attack: Attack, bonuses: Pick<Stats, 'power' | 'agility'>): Attack {
  if (bonuses.power === 0 && bonuses.agility === 0) return attack;
  return {
    ...attack,
    power: attack.power === null ? null : Math.max(0, attack.power + bonuses.power),
    agility: attack.agility === null ? null : Math.max(0, attack.agility + bonuses.agility),
  };
}

/** A hero's attack from weapon and attributes alone. */
export function weaponAttack(
  lookup: ContentIndex,
  loadout: Loadout,
  effect = PLAIN,
  occasion = PLAIN_OCCASION,
): Attack {
  let attack = loadout.attacks.get(effect);
  if (attack?.name !== occasion.name) {
    attack = combineWithWeapon(lookup, loadout, effect, occasion);
    loadout.attacks.set(effect, attack);
  }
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
  const range = effect.range ?? base.range ?? 1;
  const attack = compileAttack(occasion.name, {
    damage: effect.damage ?? base.damage,
    power: effect.power ?? base.power,
    agility: effect.agility ?? base.agility,
    range,
    area: effect.area ?? (effect.range === undefined ? base.area : undefined),
    modifiers: [...new Set([...base.modifiers, ...effect.modifiers])],
    applies: [...base.applies, ...effect.applies],
    push: effect.push ?? base.push,
    crush: effect.crush ?? (occasion.paid ? undefined : base.crush),
    spares_allies: effect.spares_allies ?? base.spares_allies,
  });
  const strength = range === 1 ? loadout.meleePower : 0;
  const mind = occasion.paid || weapon?.family === 'magical' ? loadout.mindPower : 0;
  return withBonuses(attack, {
    power: strength + mind + (effect.power_bonus ?? 0),
    agility: loadout.agilityBonus + (effect.agility_bonus ?? 0),
  });
}

/** What an attack effect comes to for this creature, now. */
export function attackFor(
  lookup: ContentIndex,
  state: BattleState,
  attacker: Creature,
  effect: AttackEffect,
  occasion: Occasion,
): Attack {
  const attack =
    attacker.kind === 'hero'
      ? weaponAttack(lookup, loadoutOf(lookup, attacker), effect, occasion)
      : compileAttack(occasion.name, effect);
  return withBonuses(attack, statsOf(lookup, state, attacker));
}

/** A hero's plain Attack, which is also its Riposte; a monster's Riposte. */
export function basicAttack(lookup: ContentIndex, state: BattleState, attacker: Creature): Attack {
  if (attacker.kind === 'hero') return attackFor(lookup, state, attacker, PLAIN, PLAIN_OCCASION);
  return withBonuses(machineOf(lookup, attacker).riposte, statsOf(lookup, state, attacker));
}

/** The best cover counts: the tile's, or the shield of an adjacent ally. */
function coverOf(
  lookup: ContentIndex,
  state: BattleState,
  field: Field,
  target: Creature,
): Term | null {
  let best = field.at(target.at).rangedGuard;
  if (target.kind !== 'hero') return best;
  for (const ally of state.creatures) {
    if (ally.kind !== 'hero' || ally.defeated || ally.id === target.id) continue;
    const shelter = distance(ally.at, target.at) <= 1 ? loadoutOf(lookup, ally).shelter : null;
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
  };
}

/** What an attack made from a tile would do to a target, terrain counted in. */
export function resolveAttack(
  lookup: ContentIndex,
  state: BattleState,
  attack: Attack,
  from: Point,
  target: Creature,
  stats = statsOf(lookup, state, target),
): Resolution {
  const field = fieldOf(lookup, state.ground);
  const extras: Resolution['extras'][number][] = [];
  const haze = hazeBetween(field, from, target.at);
  if (haze > 0) extras.push({ stat: 'evasion', source: 'Obscured', amount: haze });
  if (isRanged(attack)) {
    const height = field.at(from).rangedAgility;
    if (height) extras.push({ stat: 'agility', ...height });
    const cover = coverOf(lookup, state, field, target);
    if (cover) extras.push({ stat: 'guard', ...cover });
  }
  return compareAttack(lookup, attack, stats, extras);
}
