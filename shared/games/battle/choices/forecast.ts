import { indexOf, tilesWithin, type Point } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import type { MonsterMove } from '../content/machine';
import type { Resolution } from '../events';
import { withBonuses } from '../rules/attack';
import { countBeads, nextBag } from '../rules/beads';
import { monsterById, moveOf } from '../rules/creatures';
import { fieldOf } from '../rules/field';
import { enterState, releaseWindup } from '../rules/monster-turn';
import { canReach, spanOf } from '../rules/reach';
import { destinations } from '../rules/routes';
import { statsOf } from '../rules/stats';
import { resolvePending } from '../rules/turns';
import { BEADS, type Bead } from '../schema';
import type { Attack, BattleView, Monster } from '../state';
import { sandbox } from './preview';

/** One thing that a monster may do next, and how likely it is. */
export interface Odds {
  move: MonsterMove;
  /** The colours that lead to it. */
  beads: Bead[];
  count: number;
  outOf: number;
  chance: number;
  /** Its tiles are marked already, and it needs no draw. */
  woundUp: boolean;
}

export interface Threat extends Odds {
  attack: Attack | null;
  /** Every tile that it could strike this turn, wherever its target stood. */
  reach: readonly Point[];
  /** The way it would walk, as things stand. */
  path: Point[];
  /** What it would strike, as things stand. */
  tiles: Point[];
  blows: { target: string; resolution: Resolution }[];
}

/** The likeliest first. `bag` stands in for the one that the monster will draw from. */
export function oddsOf(lookup: ContentIndex, monster: Monster, bag = nextBag(monster)): Odds[] {
  const current = moveOf(lookup, monster);
  const outOf = countBeads(bag);
  if (monster.windup || outOf === 0) {
    const woundUp = monster.windup !== null;
    return [{ move: current, beads: [], count: 1, outOf: 1, chance: 1, woundUp }];
  }
  const odds: Odds[] = [];
  for (const bead of BEADS) {
    if (bag[bead] === 0) continue;
    const move = moveOf(lookup, monster, current.transitions[bead]);
    let entry = odds.find((other) => other.move === move);
    if (!entry)
      odds.push((entry = { move, beads: [], count: 0, outOf, chance: 0, woundUp: false }));
    entry.beads.push(bead);
    entry.count += bag[bead];
    entry.chance = entry.count / outOf;
  }
  return odds.sort((a, b) => b.count - a.count);
}

/** What each next move would do, found by playing it on a copy in which nobody reacts. */
export function forecast(lookup: ContentIndex, view: BattleView, id: string): Threat[] {
  if (monsterById(view, id).defeated) return [];
  return oddsOf(lookup, monsterById(view, id)).map((odds) => {
    const { play, events } = sandbox(lookup, view);
    const { state } = play;
    const monster = monsterById(state, id);
    state.pending = [];
    state.turn = { actor: id, surcharge: 0, stage: 'closing', cost: 0, hit: [] };
    for (const creature of state.creatures) creature.reacted = true;
    monster.state = odds.move.id;
    const attack =
      odds.move.attack && withBonuses(odds.move.attack, statsOf(lookup, state, monster));
    const reach =
      monster.windup?.tiles ?? (attack ? reachFromAnywhere(lookup, state, monster) : []);

    if (!monster.windup) enterState(play, monster, odds.move.id);
    resolvePending(play);
    const marked = monster.windup?.tiles;
    releaseWindup(play, monster);
    resolvePending(play);

    const threat: Threat = {
      ...odds,
      attack,
      reach,
      path: [],
      tiles: [...(marked ?? [])],
      blows: [],
    };
    let struck = false;
    for (const event of events) {
      if (event.type === 'moved' && event.creature === id && !struck)
        threat.path.push(...event.path);
      if (event.type === 'attack_resolved' && event.attacker === id) {
        threat.blows.push({ target: event.target, resolution: event.resolution });
      }
      if (event.type !== 'attack_made' || event.creature !== id) continue;
      struck = true;
      const victims = view.creatures.filter((other) => event.targets.includes(other.id));
      if (!marked) threat.tiles.push(...(event.tiles ?? victims.map((victim) => victim.at)));
    }
    return threat;
  });
}

function reachFromAnywhere(lookup: ContentIndex, view: BattleView, monster: Monster): Point[] {
  const field = fieldOf(lookup, view.ground);
  const { reach, definition } = moveOf(lookup, monster);
  const stands = destinations(lookup, view, monster, statsOf(lookup, view, monster).speed);
  const found = new Map<number, Point>();
  for (const from of [monster.at, ...stands]) {
    for (const tile of tilesWithin(field, from, spanOf(reach))) {
      const index = indexOf(field, tile);
      if (found.has(index) || !field.cost[index]) continue;
      if (canReach(field, reach, from, tile, definition.windup)) found.set(index, tile);
    }
  }
  found.delete(indexOf(field, monster.at));
  return [...found.values()];
}
