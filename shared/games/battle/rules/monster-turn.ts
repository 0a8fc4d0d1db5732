import type { MonsterMove } from '../content/machine';
import type { Aim, Attack, Hero, Monster } from '../state';
import { pathToward } from './approach';
import { withBonuses } from './attack';
import { drawForMonster } from './beads';
import { moveOf } from './creatures';
import { fieldOf } from './field';
import { NO_AIM, queueEffects, type Play } from './play';
import { canReach } from './reach';
import { statsOf } from './stats';
import { impactOf, impactOnTiles, launchAttack } from './strike';
import { chooseTarget } from './targeting';
import { queueWalk } from './travel';
import { endWindup, halfCost } from './windup';

function setCost(play: Play, cost: number): void {
  if (play.state.turn) play.state.turn.cost = cost;
}

function attackOf(play: Play, monster: Monster, move: MonsterMove): Attack | null {
  return move.attack && withBonuses(move.attack, statsOf(play.lookup, play.state, monster));
}

function queueFurtherEffects(play: Play, monster: Monster, move: MonsterMove, aim: Aim): void {
  const { effects } = move.definition;
  if (effects.length === 0) return;
  const source = { name: move.name, by: monster.id, actor: monster.id, aim, paid: false };
  queueEffects(play.state, source, effects);
}

/** Draws a bead and follows its transition; or, wound up, strikes without a draw. */
export function takeMonsterTurn(play: Play, monster: Monster): void {
  monster.shaken = false;
  if (monster.windup) return releaseWindup(play, monster);
  const bead = drawForMonster(play, monster);
  enterState(play, monster, bead ? moveOf(play.lookup, monster).transitions[bead] : monster.state);
}

/** Picks a target and approaches it. The rest of the state follows once it has arrived. */
export function enterState(play: Play, monster: Monster, stateId: string): void {
  const { lookup, state, context } = play;
  const from = monster.state;
  monster.state = stateId;
  const { name, wheelCost, reach, definition } = moveOf(lookup, monster);
  context.emit({ type: 'state_entered', creature: monster.id, from, state: stateId, name });
  setCost(play, wheelCost);

  const target = chooseTarget(lookup, state, monster, definition.targeting);
  state.pending.push({ kind: 'perform', monster: monster.id, target: target?.id ?? null });
  if (!target) return;
  const { speed } = statsOf(lookup, state, monster);
  const path = pathToward(lookup, state, monster, target.at, reach, speed, definition.windup);
  queueWalk(play, monster, path);
}

export function performState(play: Play, monster: Monster, target: Hero | undefined): void {
  const { lookup, state, context } = play;
  const move = moveOf(lookup, monster);
  const { windup } = move.definition;
  const field = fieldOf(lookup, state.ground);
  if (!target || !canReach(field, move.reach, monster.at, target.at, windup)) {
    if (target && move.attack) {
      context.emit({ type: 'out_of_reach', creature: monster.id, target: target.id });
    }
    if (!windup) queueFurtherEffects(play, monster, move, NO_AIM);
    return;
  }
  if (windup) return windUp(play, monster, move, target);
  const aim = { target: target.id, tile: null };
  const attack = attackOf(play, monster, move);
  queueFurtherEffects(play, monster, move, aim);
  if (attack) launchAttack(play, monster, attack, impactOf(lookup, state, monster, attack, aim));
}

function windUp(play: Play, monster: Monster, move: MonsterMove, target: Hero): void {
  const { lookup, state, context } = play;
  const aim = { target: target.id, tile: target.at };
  const impact = move.attack && impactOf(lookup, state, monster, move.attack, aim, true);
  const marked = impact?.targets ?? [target];
  monster.windup = {
    tiles: impact?.tiles ?? marked.map((creature) => creature.at),
    aim,
    waitsFor: marked
      .filter((creature) => creature.kind === 'hero' && !creature.ward)
      .map((hero) => hero.id),
  };
  setCost(play, halfCost(move.wheelCost));
  context.emit({ type: 'wound_up', creature: monster.id, name: move.name, windup: monster.windup });
}

export function releaseWindup(play: Play, monster: Monster): void {
  const { windup } = monster;
  if (!windup) return;
  const move = moveOf(play.lookup, monster);
  const attack = attackOf(play, monster, move);
  endWindup(play, monster, false);
  setCost(play, halfCost(move.wheelCost));
  queueFurtherEffects(play, monster, move, windup.aim);
  if (!attack) return;
  launchAttack(play, monster, attack, impactOnTiles(play.state, monster, attack, windup.tiles));
}
