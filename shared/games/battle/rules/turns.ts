import { delaysForever } from '../content/flow';
import type { EventOf } from '../events';
import { LIMITS } from '../schema';
import type { Creature, Ending, Step, Turn } from '../state';
import { drawToHand } from './beads';
import { conditionWith, countDown, surchargeOf } from './conditions';
import { creatureById, heroById, monsterById, moveOf, phaseOf } from './creatures';
import { resolveEffect } from './effects';
import { endingOf, wardHasFallen } from './goal';
import { stackAt } from './ground';
import { dealDamage } from './health';
import { performState, takeMonsterTurn } from './monster-turn';
import { enterPhase } from './phases';
import type { Play } from './play';
import { react, unpromptedReaction } from './reactions';
import { strike } from './strike';
import { expireTerrain, triggerTerrain } from './terrain';
import { travel } from './travel';
import { arriveAt, heldCost, nextOnWheel } from './wheel';
import { heldUntil, releaseFromWindups } from './windup';

/** Plays on until a hero must decide or the battle is over. */
export function runUntilPrompt(play: Play): void {
  const { lookup, state } = play;
  for (let turns = 0; finishTurn(play) && !state.ending; turns++) {
    const isHelpless =
      turns >= lookup.rules.helpless_turns ||
      (turns >= LIMITS.creatures && areHeroesLockedOut(play));
    if (isHelpless) return endBattle(play, 'defeat', 'helpless');
    beginTurn(play);
  }
}

/** Whether a monster that acts before every hero will delay them all for good. */
function areHeroesLockedOut({ lookup, state }: Play): boolean {
  if (state.goal.kind === 'survive') return false;
  const standing = state.creatures.filter(({ defeated }) => !defeated);
  return standing.some((one) => {
    if (one.kind !== 'monster' || one.conditions.length > 0 || one.windup) return false;

    const isFirst = standing.every(({ kind, clock }) => kind === 'monster' || clock > one.clock);
    return isFirst && delaysForever(lookup.rules, phaseOf(lookup, one), moveOf(lookup, one));
  });
}

/** Plays out the turn in progress. False if it stopped because a hero must decide. */
export function finishTurn(play: Play): boolean {
  const { state } = play;
  while (!state.ending) {
    if (!resolvePending(play)) return false;
    const { turn } = state;
    if (!turn) break;
    const actor = creatureById(state, turn.actor);
    if (turn.stage === 'closing' || actor.defeated || endingOf(state)) endTurn(play, turn, actor);
    else if (turn.stage === 'opening') openTurn(play, turn, actor);
    else return false;
  }
  const ending = state.ending ? null : endingOf(state);
  if (ending)
    endBattle(
      play,
      ending,
      ending === 'victory' ? 'goal' : wardHasFallen(state) ? 'ward' : 'fallen',
    );
  return true;
}

/** More than any sane action needs: only effects that set each other off for ever get there. */
const STEP_LIMIT = 100_000;

function describeLoop({ lookup, state }: Play, step: Step): string {
  const mover = step.kind === 'travel' ? step.creature : step.kind === 'effect' && step.deed.actor;
  const stack = mover ? stackAt(state.ground, creatureById(state, mover).at) : [];
  const terrain = stack
    .map(({ id }) => lookup.terrain.get(id))
    .find(({ triggers }) => triggers.includes('enter'));
  return `${terrain ? `The effects of the terrain “${terrain.name}”` : 'These effects'} set each other off without end.`;
}

/** False if it stopped at a reaction that a player must choose. */
export function resolvePending(play: Play): boolean {
  const { lookup, state } = play;
  for (let count = 0, step = state.pending.pop(); step; step = state.pending.pop()) {
    if (++count > STEP_LIMIT) throw new Error(describeLoop(play, step));
    if (step.kind !== 'react') {
      resolveStep(play, step);
      continue;
    }
    const reaction = unpromptedReaction(lookup, state, step);
    if (reaction === 'ask') {
      state.pending.push(step);
      return false;
    }
    if (reaction) react(play, step, reaction);
  }
  return true;
}

function resolveStep(play: Play, step: Exclude<Step, { kind: 'react' }>): void {
  switch (step.kind) {
    case 'effect':
      return resolveEffect(play, step.deed, step.effect);
    case 'strike':
      return strike(play, step);
    case 'travel':
      return travel(play, step);
    case 'perform': {
      const monster = monsterById(play.state, step.monster);
      const target = step.target === null ? undefined : heroById(play.state, step.target);
      if (!monster.defeated) performState(play, monster, target?.defeated ? undefined : target);
      return;
    }
    case 'enter_phase': {
      const monster = monsterById(play.state, step.monster);
      if (!monster.defeated) enterPhase(play, monster, step.phase);
    }
  }
}

/** The next on the wheel, once each wind-up that must still wait has gone behind its victims. */
function nextActor(play: Play): Creature {
  const { state, context } = play;
  for (;;) {
    const actor = nextOnWheel(state);
    const clock = actor.kind === 'monster' ? heldUntil(state, actor) : null;
    if (clock === null) return actor;
    const ticks = clock - actor.clock;
    arriveAt(state, actor, clock);
    context.emit({ type: 'delayed', creature: actor.id, ticks, clock, arrival: actor.arrival });
  }
}

function beginTurn(play: Play): void {
  const { lookup, state, context } = play;
  const actor = nextActor(play);
  const surcharge = surchargeOf(lookup, actor);
  state.now = actor.clock;
  state.turn = { actor: actor.id, surcharge, stage: 'opening', cost: 0, hit: [] };
  actor.reacted = false;
  context.emit({ type: 'turn_started', creature: actor.id, now: state.now });
  expireTerrain(play);
  for (const { id } of actor.conditions) {
    const { name, damage } = lookup.conditions.get(id);
    if (damage > 0) dealDamage(play, actor, damage, { name, by: null });
  }
  if (actor.defeated) return;
  countDown(play, actor, 'turn_start');
  triggerTerrain(play, actor, actor.at, 'turn_start');
}

function openTurn(play: Play, turn: Turn, actor: Creature): void {
  const { lookup, state, context } = play;
  const stun = conditionWith(lookup, actor, (condition) => condition.skips_turn !== undefined);
  turn.stage = 'closing';
  if (stun) {
    turn.cost = stun.skips_turn ?? 0;
    if (actor.kind === 'monster') actor.shaken = true;
    context.emit({ type: 'turn_skipped', creature: actor.id, condition: stun.id });
  } else if (actor.kind === 'monster') {
    takeMonsterTurn(play, actor);
  } else if (actor.ward) {
    // It only waits, for as long as a turn can last.
    turn.cost = lookup.rules.wheel.segments;
  } else {
    turn.stage = 'choosing';
    if (state.houseRules.draw_each_turn) drawToHand(play, actor, lookup.rules.beads.turn_draw);
  }
}

function endTurn(play: Play, turn: Turn, actor: Creature): void {
  const { lookup, state, context } = play;
  countDown(play, actor, 'turn_end');
  releaseFromWindups(state, actor.id);
  const cost = heldCost(lookup, turn.cost + turn.surcharge);
  const held = actor.kind === 'monster' ? heldUntil(state, actor) : null;
  arriveAt(state, actor, Math.max(state.now + cost, held ?? 0));
  state.turn = null;
  const { id, clock, arrival } = actor;
  context.emit({ type: 'turn_ended', creature: id, cost, clock, arrival });
}

export function endBattle(play: Play, ending: Ending, why: EventOf<'battle_ended'>['why']): void {
  const { state } = play;
  state.ending = ending;
  state.turn = null;
  state.pending = [];
  play.context.emit({ type: 'battle_ended', ending, why });
}
