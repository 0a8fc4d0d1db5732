import { indexOf, tilesWithin, type Point } from '#shared/tabletop/grid';
import { tilesUnder } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import type { MonsterMove } from '../content/machine';
import type { EventOf, Resolution } from '../events';
import { asMadeBy } from '../rules/attack';
import { countBeads, nextBag } from '../rules/beads';
import { monsterById, moveOf } from '../rules/creatures';
import { fieldOf } from '../rules/field';
import { allowedMove, enterState, releaseWindup, restingState } from '../rules/monster-turn';
import { reaches, spanOf } from '../rules/reach';
import { destinations } from '../rules/routes';
import { statsOf } from '../rules/stats';
import { chooseTarget } from '../rules/targeting';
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
  /** All the damage that anyone would take, from triggers too, each with its cause. */
  damage: EventOf<'damaged'>[];
}

/** The likeliest first, allowing for `else` and a peeked bead. `bag` stands in for the one that the monster will draw from. */
export function oddsOf(
  lookup: ContentIndex,
  view: BattleView,
  monster: Monster,
  bag = nextBag(monster),
): Odds[] {
  const current = moveOf(lookup, monster);
  const outOf = countBeads(bag);
  if (monster.windup || outOf === 0) {
    const woundUp = monster.windup !== null;
    const move = woundUp
      ? current
      : allowedMove(lookup, view, monster, restingState(lookup, monster));
    return [{ move, beads: [], count: 1, outOf: 1, chance: 1, woundUp }];
  }
  const odds: Odds[] = [];
  for (const bead of BEADS) {
    if (bag[bead] === 0) continue;
    const move = allowedMove(lookup, view, monster, current.transitions[bead]);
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
  return oddsOf(lookup, view, monsterById(view, id)).map((odds) => {
    const { play, events } = sandbox(lookup, view);
    const { state } = play;
    const monster = monsterById(state, id);
    play.unasked = true;
    state.pending = [];
    state.turn = { actor: id, surcharge: 0, stage: 'closing', cost: 0, hit: [] };
    for (const creature of state.creatures) creature.reacted = true;
    monster.state = odds.move.id;
    const attack =
      odds.move.attack &&
      asMadeBy(
        lookup,
        state,
        odds.move.attack,
        monster,
        odds.move.attack.formulas && chooseTarget(lookup, state, monster, odds.move),
      );
    const reach =
      monster.windup?.tiles ?? (attack ? reachFromAnywhere(lookup, state, monster, attack) : []);

    if (!monster.windup) enterState(play, monster, odds.move.id);
    resolvePending(play);
    const marked = monster.windup?.tiles;
    if (!monster.defeated) releaseWindup(play, monster);
    resolvePending(play);

    const threat: Threat = {
      ...odds,
      attack,
      reach,
      path: [],
      tiles: [...(marked ?? [])],
      blows: [],
      damage: events.filter((event) => event.type === 'damaged'),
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
      if (!marked) threat.tiles.push(...(event.tiles ?? victims.flatMap(tilesUnder)));
    }
    return threat;
  });
}

function reachFromAnywhere(
  lookup: ContentIndex,
  view: BattleView,
  monster: Monster,
  reach: Attack,
): Point[] {
  const field = fieldOf(lookup, view.ground);
  const { size, facing } = monster;
  const { definition } = moveOf(lookup, monster);
  const stands = destinations(lookup, view, monster, statsOf(lookup, view, monster).speed);
  const found = new Map<number, Point>();
  for (const from of [monster.at, ...stands]) {
    for (const tile of tilesWithin(field, from, spanOf(reach) + (size ?? 1) - 1)) {
      const index = indexOf(field, tile);
      if (found.has(index) || !field.cost[index]) continue;
      if (reaches(field, reach, { at: from, size, facing }, { at: tile }, definition.windup))
        found.set(index, tile);
    }
  }
  for (const tile of tilesUnder(monster)) found.delete(indexOf(field, tile));
  return [...found.values()];
}
