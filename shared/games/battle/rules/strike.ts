import { distance, samePoint, type Point } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import type { Aim, Attack, BattleState, Creature, StepOf } from '../state';
import { resolveAttack } from './attack';
import { applyCondition, removeConditions } from './conditions';
import { creatureById, enemiesOf, findCreature } from './creatures';
import { fieldOf } from './field';
import { dealDamage } from './health';
import type { Play } from './play';
import { canReach, footprintOf, isRanged, tilesOf } from './reach';
import { queuePush } from './travel';
import { wheelOrder } from './wheel';

/** Where an attack falls. `tiles` is null if it picks creatures rather than an area. */
export interface Impact {
  tiles: readonly Point[] | null;
  targets: Creature[];
}

export function aimedTile(state: BattleState, aim: Aim): Point | null {
  return aim.tile ?? findCreature(state, aim.target)?.at ?? null;
}

/** Everyone on these tiles but the attacker, and its allies if the attack spares them. */
export function caughtIn(
  state: BattleState,
  attacker: Creature,
  attack: Attack,
  covers: (tile: Point) => boolean,
): Creature[] {
  return state.creatures.filter(
    (other) =>
      !other.defeated &&
      other.id !== attacker.id &&
      !(attack.sparesAllies && other.kind === attacker.kind) &&
      covers(other.at),
  );
}

export function impactOnTiles(
  state: BattleState,
  attacker: Creature,
  attack: Attack,
  tiles: readonly Point[],
): Impact {
  const covers = (at: Point): boolean => tiles.some((tile) => samePoint(tile, at));
  return { tiles, targets: caughtIn(state, attacker, attack, covers) };
}

export function impactOf(
  lookup: ContentIndex,
  state: BattleState,
  attacker: Creature,
  attack: Attack,
  aim: Aim,
  slow = false,
): Impact {
  const field = fieldOf(lookup, state.ground);
  const from = attacker.at;
  if (attack.area?.shape === 'targets') {
    const targets = enemiesOf(state, attacker)
      .filter((enemy) => canReach(field, attack, from, enemy.at))
      .sort(
        (a, b) => distance(from, a.at) - distance(from, b.at) || a.hp - b.hp || wheelOrder(a, b),
      );
    return { tiles: null, targets: targets.slice(0, attack.area.size) };
  }
  const pointed = { tile: aimedTile(state, aim) ?? from, atCreature: aim.target !== null };
  const footprint = footprintOf(field, attack, from, pointed, slow);
  if (!footprint) {
    const target = findCreature(state, aim.target);
    return { tiles: null, targets: target && !target.defeated ? [target] : [] };
  }
  return {
    tiles: tilesOf(field, footprint).filter(
      (at) => !field.at(at).impassable && !samePoint(at, from),
    ),
    targets: caughtIn(state, attacker, attack, (at) => footprint.covers(at)),
  };
}

/** Announces an attack and queues one strike for each target, in wheel order. */
export function launchAttack(
  play: Play,
  attacker: Creature,
  attack: Attack,
  impact: Impact,
  riposte = false,
): void {
  const targets = impact.targets.sort(wheelOrder).map((target) => target.id);
  play.context.emit({
    type: 'attack_made',
    creature: attacker.id,
    name: attack.name,
    ranged: isRanged(attack),
    tiles: impact.tiles,
    targets,
  });
  removeConditions(play, attacker, (condition) => condition.spent_by === 'attacking');
  for (let index = targets.length - 1; index >= 0; index--) {
    const target = targets[index]!;
    play.state.pending.push({ kind: 'strike', attacker: attacker.id, target, attack, riposte });
  }
}

export function strike(play: Play, blow: StepOf<'strike'>): void {
  const { lookup, state, context } = play;
  const { attack } = blow;
  const attacker = creatureById(state, blow.attacker);
  const target = creatureById(state, blow.target);
  if (attacker.defeated || target.defeated) return;
  const resolution = resolveAttack(lookup, state, attack, attacker.at, target);
  context.emit({ type: 'attack_resolved', attacker: attacker.id, target: target.id, resolution });
  removeConditions(play, target, (condition) => condition.spent_by === 'being_attacked');

  if (resolution.result === 'dodged') {
    if (!blow.riposte && !attack.modifiers.includes('swift')) {
      state.pending.push({ kind: 'react', defender: target.id, attacker: attacker.id });
    }
    return;
  }
  if (resolution.result === 'guarded') return;
  if (state.turn?.actor === attacker.id) state.turn.hit = [...state.turn.hit, target.id];
  dealDamage(play, target, resolution.damage, { name: attack.name, by: attacker.id });
  if (target.defeated) return;
  for (const condition of attack.applies) applyCondition(play, target, condition);
  queuePush(play, attacker, target, attack.push);
}
