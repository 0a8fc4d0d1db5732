import { NO_BEADS } from '../content/machine';
import type { Monster, Step } from '../state';
import { pilesOf } from './beads';
import { machineOf, moveOf, phaseOf } from './creatures';
import { NO_AIM, queueEffects, type Play } from './play';
import { endWindup } from './windup';

function isStartedBy(step: Step, id: string): boolean {
  switch (step.kind) {
    case 'effect':
      return step.deed.by === id && step.deed.trigger === undefined;
    case 'strike':
      return step.attacker === id;
    case 'travel':
      return step.creature === id && step.manner !== 'push' && step.by === null;
    case 'perform':
      return step.monster === id;
    case 'react':
    case 'trigger':
    case 'resolving':
    case 'keep':
    case 'enter_phase':
      return false;
  }
}

/** Queues each phase whose threshold the monster has reached, cancelling what it was doing. */
export function queuePhases(play: Play, monster: Monster): void {
  const { state } = play;
  const { phases } = machineOf(play.lookup, monster);
  let due = monster.phase;
  while (due < phases.length && monster.hp * 100 <= phases[due]!.threshold * monster.maxHp) due++;
  if (due === monster.phase) return;

  state.pending = state.pending.filter(
    (step) =>
      !isStartedBy(step, monster.id) &&
      !(step.kind === 'enter_phase' && step.monster === monster.id),
  );
  for (let phase = due; phase > monster.phase; phase--) {
    state.pending.push({ kind: 'enter_phase', monster: monster.id, phase });
  }
}

export function queueEntryEffects(play: Play, monster: Monster): void {
  const { name, onEnter } = phaseOf(play.lookup, monster);
  const source = { name, by: monster.id, actor: monster.id, aim: NO_AIM, paid: false };
  queueEffects(play.state, source, onEnter);
}

export function enterPhase(play: Play, monster: Monster, number: number): void {
  endWindup(play, monster, true);
  monster.phase = number;
  const { name, beads, startState } = phaseOf(play.lookup, monster);
  monster.bag = beads;
  monster.discard = NO_BEADS;
  monster.peeked = undefined;
  monster.state = startState;
  play.context.emit({
    type: 'phase_entered',
    creature: monster.id,
    phase: number,
    name,
    state: startState,
    piles: pilesOf(monster),
  });
  queueEntryEffects(play, monster);
}

/** Changes state without acting. As with a transition, one outside the phase leads to its first. */
export function setState(play: Play, monster: Monster, id: string): void {
  const { lookup, context } = play;
  if (!Object.hasOwn(machineOf(lookup, monster).definition.states, id)) return;
  const { states, startState } = phaseOf(lookup, monster);
  endWindup(play, monster, true);
  monster.state = states.has(id) ? id : startState;
  const { name } = moveOf(lookup, monster);
  context.emit({ type: 'state_set', creature: monster.id, state: monster.state, name });
}
