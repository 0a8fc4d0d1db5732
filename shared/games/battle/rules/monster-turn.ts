import { nearestTiles } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import type { MonsterMove, Reach } from '../content/machine';
import { mentions } from '../schema';
import type { Aim, Attack, BattleState, Creature, Monster } from '../state';
import { pathToward } from './approach';
import { asMadeBy, settleAttack } from './attack';
import { drawForMonster } from './beads';
import { moveOf, phaseOf } from './creatures';
import { facingToward } from './facing';
import { fieldOf } from './field';
import { holds } from './formulas';
import { impactOf, impactOnTiles } from './impact';
import { NO_AIM, queueEffects, type Play } from './play';
import { reaches, tileToStrike } from './reach';
import { scopeOf, statsOf } from './stats';
import { launchAttack } from './strike';
import { chooseTarget } from './targeting';
import { queueWalk } from './travel';
import { endWindup, halfCost } from './windup';

function setCost(play: Play, cost: number): void {
  if (play.state.turn) play.state.turn.cost = cost;
}

function attackOf(
  { lookup, state }: Play,
  monster: Monster,
  move: MonsterMove,
  target?: Creature,
): Attack | null {
  return move.attack && asMadeBy(lookup, state, move.attack, monster, target);
}

/** The state that a monster enters when a draw leads to this one, after any `if` and `else`. */
export function allowedMove(
  lookup: ContentIndex,
  state: BattleState,
  monster: Monster,
  id: string,
): MonsterMove {
  let move = moveOf(lookup, monster, id);
  // Where each `else` leads on in a circle, the last state before it closes is entered.
  for (const tried = [id]; move.otherwise !== null && !tried.includes(move.otherwise);) {
    const { if: test } = move.definition;
    const target = mentions(test, 'target')
      ? chooseTarget(lookup, state, monster, move)
      : undefined;
    if (holds(test, scopeOf(lookup, state, monster, target))) break;
    tried.push(move.otherwise);
    move = moveOf(lookup, monster, move.otherwise);
  }
  return move;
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
  const drawn = bead
    ? moveOf(play.lookup, monster).transitions[bead]
    : restingState(play.lookup, monster);
  const { id } = allowedMove(play.lookup, play.state, monster, drawn);
  enterState(
    play,
    monster,
    id,
    id === drawn ? undefined : moveOf(play.lookup, monster, drawn).name,
  );
}

/** The state that a minion without beads repeats. After an `else` it tries its first state again. */
export function restingState(lookup: ContentIndex, monster: Monster): string {
  const { startState, states } = phaseOf(lookup, monster);
  const fallbacks = new Set([startState]);
  for (const id of fallbacks) fallbacks.add(states.get(id)?.otherwise ?? id);
  return fallbacks.has(monster.state) ? startState : monster.state;
}

const ON_THE_TILE: Reach = { range: 0, area: null };

/** Picks a target and approaches it. The rest of the state follows once it has arrived. */
export function enterState(
  play: Play,
  monster: Monster,
  stateId: string,
  insteadOf?: string,
): void {
  const { lookup, state, context } = play;
  const from = monster.state;
  monster.state = stateId;
  const move = moveOf(lookup, monster);
  const {
    name,
    wheelCost,
    definition: { goes_to, windup },
  } = move;
  const entered = {
    type: 'state_entered',
    creature: monster.id,
    from,
    state: stateId,
    name,
  } as const;
  context.emit(insteadOf === undefined ? entered : { ...entered, insteadOf });
  setCost(play, wheelCost);

  const target = goes_to ? undefined : chooseTarget(lookup, state, monster, move);
  state.pending.push({ kind: 'perform', monster: monster.id, target: target?.id ?? null });
  const goal = goes_to ? { at: goes_to } : target;
  if (!goal) return;
  const reach = goes_to ? ON_THE_TILE : settleAttack(lookup, state, move.reach, monster, target);
  const { speed } = statsOf(lookup, state, monster);
  queueWalk(
    play,
    monster,
    pathToward(lookup, state, monster, goal, reach, speed, !goes_to && windup),
  );
}

function turnToward(play: Play, monster: Monster, target: Creature): void {
  if (!monster.facing) return;
  const facing = facingToward({ ...monster, facing: monster.facing }, target);
  if (facing === monster.facing) return;
  monster.facing = facing;
  play.context.emit({ type: 'turned', creature: monster.id, facing });
}

/** A monster that went to a tile picks its target only now, from where it has got to. */
export function performState(play: Play, monster: Monster, approached: Creature | undefined): void {
  const { lookup, state, context } = play;
  const move = moveOf(lookup, monster);
  const { windup, goes_to } = move.definition;
  const target = goes_to ? chooseTarget(lookup, state, monster, move) : approached;
  const reach = settleAttack(lookup, state, move.reach, monster, target);
  if (target && reach.area?.shape !== 'arc') turnToward(play, monster, target);
  if (!target || !reaches(fieldOf(lookup, state.ground), reach, monster, target, windup)) {
    if (target && move.attack) {
      context.emit({ type: 'out_of_reach', creature: monster.id, target: target.id });
    }
    if (!windup) queueFurtherEffects(play, monster, move, NO_AIM);
    return;
  }
  if (windup) return windUp(play, monster, move, reach, target);
  const aim = { target: target.id, tile: null };
  const attack = attackOf(play, monster, move, target);
  queueFurtherEffects(play, monster, move, aim);
  if (attack) launchAttack(play, monster, attack, impactOf(lookup, state, monster, attack, aim));
}

function windUp(
  play: Play,
  monster: Monster,
  move: MonsterMove,
  reach: Attack,
  target: Creature,
): void {
  const { lookup, state, context } = play;
  const aim = {
    target: target.id,
    tile: tileToStrike(fieldOf(lookup, state.ground), reach, monster, target),
  };
  const impact = move.attack && impactOf(lookup, state, monster, reach, aim, true);
  const marked = impact?.targets ?? [target];
  monster.windup = {
    tiles: impact?.tiles ?? marked.map((creature) => nearestTiles(monster, creature)[1]),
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
