import type { ContentIndex } from '../content/content-index';
import type { BattleState, Creature } from '../state';
import type { Play } from './play';

export function segmentOf(lookup: ContentIndex, clock: number): number {
  return clock % lookup.rules.wheel.segments;
}

export function wheelOrder(a: Creature, b: Creature): number {
  return a.clock - b.clock || a.arrival - b.arrival;
}

/** Everyone on the wheel, the next to act first. */
export function wheelQueue(state: BattleState): Creature[] {
  return state.creatures.filter((creature) => !creature.defeated).sort(wheelOrder);
}

export function nextOnWheel(state: BattleState): Creature {
  let next: Creature | undefined;
  for (const creature of state.creatures) {
    if (!creature.defeated && (!next || wheelOrder(creature, next) < 0)) next = creature;
  }
  if (!next) throw new Error('Nobody is on the wheel.');
  return next;
}

/** A turn costs at least one tick and less than a rotation, so that nobody is lapped. */
export function heldCost(lookup: ContentIndex, cost: number): number {
  return Math.max(1, Math.min(lookup.rules.wheel.segments - 1, cost));
}

/** What a monster's pace adds to the cost of the turn that it is due to begin. */
export function paceSurcharge(lookup: ContentIndex, creature: Creature): number {
  const pace = (creature.kind === 'monster' && creature.pace) || 0;
  return segmentOf(lookup, creature.clock) < Math.abs(pace) ? -Math.sign(pace) : 0;
}

/** Puts a creature on a tick, behind whoever is there already. */
export function arriveAt(state: BattleState, creature: Creature, clock: number): void {
  creature.clock = clock;
  creature.arrival = state.arrivals++;
}

/** Moves a creature along the wheel outside its own turn, never past the pointer. */
export function delay(play: Play, creature: Creature, ticks: number): void {
  const { lookup, state, context } = play;
  const latest = state.now + lookup.rules.wheel.segments - 1;
  const clock = Math.max(state.now, Math.min(latest, creature.clock + ticks));
  const moved = clock - creature.clock;
  if (moved === 0) return;
  arriveAt(state, creature, clock);
  context.emit({
    type: 'delayed',
    creature: creature.id,
    ticks: moved,
    clock,
    arrival: creature.arrival,
  });
}
