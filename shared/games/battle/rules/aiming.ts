import { refuse, type Refusal } from '#shared/kernel';
import { contains, distance, samePoint, type Point } from '#shared/tabletop/grid';
import { nearestTile } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import { nameOf, type Reach } from '../content/machine';
import { mentions, type Effect, type EffectOf, type Option, type Usage } from '../schema';
import type { BattleState, Creature, EffectSource, Hero } from '../state';
import { pathToward } from './approach';
import { attackFor } from './attack';
import { hasCondition, stacksOf } from './conditions';
import { findCreature, isFoe } from './creatures';
import { movementOf, recipientsOf } from './effects';
import { fieldOf, type Field } from './field';
import { impactOf } from './impact';
import { loadoutOf } from './loadout';
import { checkPart } from './parts';
import { ADJACENT, canReach, canSee, reaches, spanOf } from './reach';
import { findLeap, findRoute, type Route } from './routes';
import { scopeFor } from './stats';
import { checkTest, weaponOf } from './weapons';

/** A hero about to do something. */
export interface Attempt {
  hero: Hero;
  /** With the changes that its options make. */
  usage: Usage;
  options: readonly Option[];
  source: EffectSource;
}

export function firstEffect<Action extends Effect['action']>(
  usage: Usage,
  action: Action,
): EffectOf<Action> | undefined {
  return usage.effects.find((effect): effect is EffectOf<Action> => effect.action === action);
}

/** Whether it attacks without first applying a condition, which might load the weapon. */
export function attacksAtOnce({ effects }: Usage): boolean {
  const first = effects.find(({ action }) => action === 'attack' || action === 'apply');
  return first?.action === 'attack' && first.if === undefined;
}

/**
 * The `if` of the action, its options and its weapon. Those that read `target` wait until it is
 * `aimed`, if a creature is to be aimed at.
 */
export function checkTests(
  lookup: ContentIndex,
  state: BattleState,
  attempt: Attempt,
  aimed: boolean,
): Refusal | null {
  const { hero, usage, options, source } = attempt;
  const weapon =
    loadoutOf(lookup, hero).hasGatedWeapon && attacksAtOnce(usage)
      ? weaponOf(lookup, hero, source.weapon)
      : undefined;
  if (usage.if === undefined && weapon?.if === undefined && options.length === 0) return null;
  const picksCreature =
    usage.target === 'enemy' || usage.target === 'ally' || usage.target === 'friend';
  const scope = scopeFor(lookup, state, source);
  for (const one of [
    { id: '', name: source.name, if: usage.if },
    ...options,
    ...(weapon ? [weapon] : []),
  ]) {
    const refusal =
      (picksCreature && mentions(one.if, 'target')) === aimed &&
      checkTest(nameOf(one), one.if, scope);
    if (refusal) return refusal;
  }
  return null;
}

export function reachOf(
  lookup: ContentIndex,
  state: BattleState,
  { hero, usage, source }: Attempt,
): Reach {
  const attack = firstEffect(usage, 'attack');
  return attack
    ? attackFor(lookup, state, hero, attack, source)
    : { range: usage.range ?? 1, area: null };
}

/** The way that a move to a chosen tile takes. */
export function routeOf(
  lookup: ContentIndex,
  state: BattleState,
  attempt: Attempt,
): Route | Refusal {
  const { hero, usage, source } = attempt;
  const move = firstEffect(usage, 'move');
  const { tile, via } = source.aim;
  if (!move || !tile) return refuse('Choose a tile to move to.');
  if (samePoint(tile, hero.at)) return refuse(`${hero.name} is there already.`);
  const budget = movementOf(lookup, state, hero, move, source);
  if (move.leap) return findLeap(lookup, state, hero, budget, tile);
  return findRoute(lookup, state, hero, budget, tile, via);
}

function whyOutOfReach(field: Field, reach: Reach, from: Point, to: Point, what: string): Refusal {
  const [away, span] = [distance(from, to), spanOf(reach)];
  if (away < (reach.minRange ?? 0))
    return refuse(`${what} is too close: this reaches only from ${reach.minRange} tiles away.`);
  if (away > span) return refuse(`${what} is ${away} tiles away, and this reaches ${span}.`);
  if (!canSee(field, from, to, false))
    return refuse(`${what} is out of sight: a wall is in the way.`);
  if (reach.area?.shape === 'line' && canSee(field, from, to, true)) {
    return refuse(`${what} is not in a straight line from here.`);
  }
  return refuse(`${what} is out of sight: Full Cover is in the way.`);
}

function checkSide({ hero, usage }: Attempt, target: Creature): Refusal | null {
  if (target.defeated && !firstEffect(usage, 'revive'))
    return refuse(`${target.name} is already defeated.`);
  if (usage.target === 'enemy') {
    return isFoe(target) ? null : refuse(`${target.name} is not an enemy.`);
  }
  if (isFoe(target)) return refuse(`${target.name} is not an ally.`);
  const isSelf = usage.target === 'ally' && target.id === hero.id;
  return isSelf ? refuse(`This is for an ally, not for ${hero.name}.`) : null;
}

function checkCreature(lookup: ContentIndex, state: BattleState, attempt: Attempt): Refusal | null {
  const { hero, usage, source } = attempt;
  if (source.aim.target === null) return refuse('Choose a target.');
  const target = findCreature(state, source.aim.target);
  if (!target) return refuse(`Nobody here has the id \`${source.aim.target}\`.`);
  const refusal = checkSide(attempt, target);
  if (refusal) return refusal;

  const field = fieldOf(lookup, state.ground);
  const [opener] = usage.effects;
  let at = hero.at;
  if (opener?.action === 'move' && opener.direction === 'toward') {
    const budget = movementOf(lookup, state, hero, opener, source);
    at = pathToward(lookup, state, hero, target, ADJACENT, budget).at(-1) ?? at;
    if (!reaches(field, ADJACENT, { at }, target)) {
      return refuse(`${hero.name} cannot get next to ${target.name} with ${budget} movement.`);
    }
  } else {
    const reach = reachOf(lookup, state, attempt);
    if (!reaches(field, reach, hero, target))
      return whyOutOfReach(field, reach, at, nearestTile(target, at), target.name);
  }
  const { part } = source.aim;
  return (
    checkTests(lookup, state, attempt, true) ??
    (part === undefined ? null : checkPart(lookup, { at }, target, part))
  );
}

function checkTile(lookup: ContentIndex, state: BattleState, attempt: Attempt): Refusal | null {
  const { hero, source } = attempt;
  const { tile } = source.aim;
  const field = fieldOf(lookup, state.ground);
  if (!tile) return refuse('Choose a tile.');
  if (!contains(field, tile)) return refuse('That is off the map.');
  if (field.at(tile).impassable) return refuse('That tile is impassable.');
  const reach = reachOf(lookup, state, attempt);
  const pointed = reach.area?.shape === 'line' || reach.area?.shape === 'cone';
  if (pointed && samePoint(tile, hero.at)) return refuse('Choose a direction.');
  if (canReach(field, reach, hero.at, tile)) return null;
  return whyOutOfReach(field, reach, hero.at, tile, 'That tile');
}

/** Why an effect would do nothing at all, if that can be told beforehand. */
function whyPointless(
  lookup: ContentIndex,
  state: BattleState,
  attempt: Attempt,
  effect: Effect,
): string | null {
  const { hero, usage, source } = attempt;
  if (effect.action === 'attack' && usage.target === 'none') {
    const attack = attackFor(lookup, state, hero, effect, source);
    const { targets } = impactOf(lookup, state, hero, attack, source.aim);
    return targets.some(isFoe) ? null : 'No enemy is in the area.';
  }
  if (effect.if !== undefined) return null;
  if (effect.action === 'revive') {
    return recipientsOf(lookup, state, source, effect).length > 0
      ? null
      : 'Nobody whom this revives has fallen.';
  }
  if (effect.action !== 'heal' && effect.action !== 'cure' && effect.action !== 'apply')
    return null;
  if (effect.who === 'hit') return null;
  const others = recipientsOf(lookup, state, source, effect);
  const name = others.length === 1 ? others[0]?.name : undefined;
  if (effect.action === 'heal') {
    if (others.some((other) => other.hp < other.maxHp)) return null;
    return name ? `${name} is not wounded.` : 'Nobody is wounded.';
  }
  if (effect.action === 'cure') {
    if (others.some((other) => effect.conditions.some((id) => hasCondition(other, id))))
      return null;
    return name ? `${name} has nothing that this cures.` : 'Nobody has anything that this cures.';
  }
  const { id, boon, stacks = 1, name: title } = lookup.conditions.get(effect.condition);
  if (others.length === 0) return 'Nobody is near enough.';
  return boon && others.every((other) => stacksOf(other, id) >= stacks)
    ? `${title} is already ${stacks > 1 ? `at ${stacks}` : 'up'}.`
    : null;
}

function checkTarget(lookup: ContentIndex, state: BattleState, attempt: Attempt): Refusal | null {
  switch (attempt.usage.target) {
    case 'none':
      return null;
    case 'destination': {
      const route = routeOf(lookup, state, attempt);
      return 'reason' in route ? route : null;
    }
    case 'tile':
      return checkTile(lookup, state, attempt);
    case 'enemy':
    case 'ally':
    case 'friend':
      return checkCreature(lookup, state, attempt);
  }
}

/** Refuses an aim that is out of reach, and a use in which every effect would be wasted. */
export function checkAim(
  lookup: ContentIndex,
  state: BattleState,
  attempt: Attempt,
): Refusal | null {
  const refusal = checkTarget(lookup, state, attempt);
  if (refusal) return refusal;
  let waste: string | null = null;
  for (const effect of attempt.usage.effects) {
    const reason = whyPointless(lookup, state, attempt, effect);
    if (reason === null) return null;
    waste ??= reason;
  }
  return waste === null ? null : refuse(waste);
}
