import { tilesUnder } from '#shared/tabletop/squares';
import { delaysForever } from '../content/flow';
import type { IndexedTrigger } from '../content/triggers';
import type { EventOf } from '../events';
import { LIMITS } from '../schema';
import type { Creature, Ending, Step, Turn } from '../state';
import { drawToHand, keepBeads } from './beads';
import { conditionWith, countDown, surchargeOf } from './conditions';
import { creatureById, findCreature, monsterById, moveOf, phaseOf } from './creatures';
import { resolveEffect } from './effects';
import { renewTriggers, resolveTrigger } from './firing';
import { rotationOf } from './formulas';
import { customEndingOf, endingOf, wardHasFallen } from './goal';
import { stackAt } from './ground';
import { dealDamage } from './health';
import { performState, takeMonsterTurn } from './monster-turn';
import { enterPhase } from './phases';
import type { Play } from './play';
import { react, unpromptedReaction } from './reactions';
import { strike } from './strike';
import { expireTerrain, triggerTerrain } from './terrain';
import { travel } from './travel';
import { hasDroppedTriggers, noteForAll, queueDue, queueMoment, triggersOf } from './triggers';
import { arriveAt, heldCost, nextOnWheel, paceSurcharge } from './wheel';
import { heldUntil, releaseFromWindups } from './windup';

/** Plays on until a hero must decide or the battle is over. */
export function runUntilPrompt(play: Play): void {
  const { lookup, state } = play;
  for (let turns = 0; finishTurn(play) && !state.ending; turns++) {
    const isHelpless =
      turns >= lookup.rules.helpless_turns ||
      (turns >= LIMITS.creatures && areHeroesLockedOut(play));
    if (isHelpless) return endBattle(play, 'defeat', 'helpless');
    const actor = nextActor(play);
    if (!endRotation(play, actor.clock)) beginTurn(play, actor);
  }
}

function onlyBringsBeads({ asks, definition }: IndexedTrigger): boolean {
  return !asks && definition.effects.every(({ action }) => action === 'draw' || action === 'give');
}

/** Whether a monster that acts before every hero will delay them all for good. */
function areHeroesLockedOut({ lookup, state }: Play): boolean {
  if (state.goal.kind === 'survive' || state.goal.kind === 'custom') return false;
  const standing = state.creatures.filter(({ defeated }) => !defeated);
  const hasTriggers = (one: Creature): boolean =>
    triggersOf(lookup, one).some((trigger) => !trigger.isReward && !onlyBringsBeads(trigger));
  if (standing.some((one) => hasTriggers(one) || (one.kind === 'monster' && one.ally)))
    return false;
  return standing.some((one) => {
    if (one.kind !== 'monster' || one.conditions.length > 0 || one.windup) return false;

    const isFirst = standing.every(({ kind, clock }) => kind === 'monster' || clock > one.clock);
    return isFirst && delaysForever(lookup.rules, phaseOf(lookup, one), moveOf(lookup, one));
  });
}

/** Plays out the turn in progress. False if it stopped because a hero must decide. */
export function finishTurn(play: Play): boolean {
  const { lookup, state } = play;
  let custom: Ending | null = null;
  while (!state.ending) {
    if (!resolvePending(play)) return false;
    const { turn } = state;
    if (!turn) break;
    const actor = creatureById(state, turn.actor);
    if (turn.stage === 'closing' || actor.defeated || endingOf(state)) {
      if (closeTurn(play, turn, actor)) continue;
      endTurn(play, turn, actor);
      custom = customEndingOf(lookup, state);
    } else if (turn.stage === 'opening') openTurn(play, turn, actor);
    else return false;
  }
  const ending = state.ending ? null : (custom ?? endingOf(state));
  if (ending === 'victory') endBattle(play, ending, 'goal');
  else if (ending)
    endBattle(play, ending, custom ? 'lost' : wardHasFallen(state) ? 'ward' : 'fallen');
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

/** False if it stopped at something that a player must choose. */
export function resolvePending(play: Play): boolean {
  const { state } = play;
  for (let count = 1; queueDue(play) || state.pending.length > 0; count++) {
    const step = state.pending.pop()!;
    if (count > STEP_LIMIT) return cutShort(play, step);
    if (!resolveChoice(play, step)) {
      state.pending.push(step);
      return false;
    }
  }
  return true;
}

/** A runaway chain of triggers is dropped. Any other endless chain is the content's error. */
function cutShort(play: Play, step: Step): true {
  const { state, firings = 0 } = play;
  const hasTriggers =
    firings > 0 || [step, ...state.pending].some(({ kind }) => kind === 'trigger');
  if (!hasTriggers) throw new Error(describeLoop(play, step));
  if (!hasDroppedTriggers(play)) play.context.emit({ type: 'triggers_dropped' });
  play.firings = Infinity;
  for (const left of [...state.pending.splice(0), step]) {
    if (left.kind === 'keep') keepBeads(play, left, left.drawn.slice(0, left.count));
  }
  return true;
}

/** False if the step needs a player's answer. */
function resolveChoice(play: Play, step: Step): boolean {
  if (step.kind === 'trigger') return resolveTrigger(play, step);
  if (step.kind === 'keep') {
    if (!play.unasked && !creatureById(play.state, step.hero).defeated) return false;
    keepBeads(play, step, step.drawn.slice(0, step.count));
  } else if (step.kind === 'react') {
    const reaction = unpromptedReaction(play.lookup, play.state, step);
    if (reaction === 'ask') return false;
    if (reaction) react(play, step, reaction);
  } else resolveStep(play, step);
  return true;
}

function resolveStep(
  play: Play,
  step: Exclude<Step, { kind: 'react' | 'trigger' | 'keep' }>,
): void {
  switch (step.kind) {
    case 'resolving':
      return;
    case 'effect':
      return resolveEffect(play, step.deed, step.effect);
    case 'strike':
      return strike(play, step);
    case 'travel':
      return travel(play, step);
    case 'perform': {
      const monster = monsterById(play.state, step.monster);
      const target = findCreature(play.state, step.target);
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

/** Stops the pointer on segment 0, if it is about to pass it and a trigger waits for that. */
function endRotation(play: Play, next: number): boolean {
  const { lookup, state, context } = play;
  const rotation = rotationOf(lookup, state.now);
  if (rotationOf(lookup, next) === rotation) return false;
  noteForAll(play, 'rotation_end', { rotation });
  if (!queueDue(play)) return false;
  state.now = rotation * lookup.rules.wheel.segments;
  context.emit({ type: 'rotation_ended', rotation, now: state.now });
  return true;
}

function beginTurn(play: Play, actor: Creature): void {
  const { lookup, state, context } = play;
  const surcharge = surchargeOf(lookup, actor) + paceSurcharge(lookup, actor);
  state.now = actor.clock;
  state.turn = { actor: actor.id, surcharge, stage: 'opening', cost: 0, hit: [] };
  actor.reacted = false;
  context.emit({ type: 'turn_started', creature: actor.id, now: state.now });
  expireTerrain(play);
  renewTriggers(play);
  queueMoment(play, 'turn_start', actor);
  for (const { id, stacks = 1 } of actor.conditions) {
    const { name, damage } = lookup.conditions.get(id);
    if (damage > 0) dealDamage(play, actor, damage * stacks, { name, by: null });
  }
  if (actor.defeated) return;
  countDown(play, actor, 'turn_start');
  triggerTerrain(play, actor, tilesUnder(actor), 'turn_start');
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

/** Queues the actor's `turn_end` triggers, once. False if there are none to resolve. */
function closeTurn(play: Play, turn: Turn, actor: Creature): boolean {
  if (
    turn.closed ||
    actor.defeated ||
    !play.lookup.triggers.awaits('turn_end') ||
    endingOf(play.state)
  )
    return false;
  if (!queueMoment(play, 'turn_end', actor)) return false;
  turn.closed = true;
  return true;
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
