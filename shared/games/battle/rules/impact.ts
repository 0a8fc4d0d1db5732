import { samePoint, type Point } from '#shared/tabletop/grid';
import { distanceBetween, occupies, tilesUnder, type Square } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import type { Aim, Attack, BattleState, Creature } from '../state';
import { areAllies, enemiesOf, findCreature } from './creatures';
import { fieldOf } from './field';
import { footprintOf, reaches, tilesOf, tileToStrike } from './reach';
import { wheelOrder } from './wheel';

/** Where an attack falls. `tiles` is null if it picks creatures rather than an area. */
export interface Impact {
  tiles: readonly Point[] | null;
  targets: Creature[];
}

/** The tile or the creature that is aimed at. */
export function aimedAt(state: BattleState, aim: Aim): Square | undefined {
  return aim.tile ? { at: aim.tile } : findCreature(state, aim.target);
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
      !(attack.sparesAllies && areAllies(other, attacker)) &&
      (other.size ? tilesUnder(other).some(covers) : covers(other.at)),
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
  if (attack.area?.shape === 'targets') {
    const targets = enemiesOf(state, attacker)
      .filter((enemy) => reaches(field, attack, attacker, enemy))
      .sort(
        (a, b) =>
          distanceBetween(attacker, a) - distanceBetween(attacker, b) ||
          a.hp - b.hp ||
          wheelOrder(a, b),
      );
    return { tiles: null, targets: targets.slice(0, attack.area.size) };
  }
  const tile = tileToStrike(field, attack, attacker, aimedAt(state, aim) ?? attacker);
  const pointed = { tile, atCreature: aim.target !== null };
  const footprint = footprintOf(field, attack, attacker, pointed, slow);
  if (!footprint) {
    const target = findCreature(state, aim.target);
    return { tiles: null, targets: target && !target.defeated ? [target] : [] };
  }
  return {
    tiles: tilesOf(field, footprint).filter(
      (at) => !field.at(at).impassable && !occupies(attacker, at),
    ),
    targets: caughtIn(state, attacker, attack, (at) => footprint.covers(at)),
  };
}
