import { directionTo, indexOf, samePoint, step, type Point } from '#shared/tabletop/grid';
import { fitsThrough } from '#shared/tabletop/paths';
import type { BattleState, Creature, StepOf } from '../state';
import { creatureAt, creatureById, isImmune } from './creatures';
import { fieldOf, type Field } from './field';
import { defeat } from './health';
import type { Play } from './play';
import { findTreasure } from './quest';
import { triggerTerrain } from './terrain';

/**
 * The tiles of a forced move: `length` steps, and on while the ground is slippery.
 * A wall, the edge or a creature stops it; a pit ends it.
 */
export function forcedPath(
  state: BattleState,
  field: Field,
  mover: Creature,
  from: Point,
  direction: Point,
  length: number,
): Point[] {
  const path: Point[] = [];
  for (let at = from; fitsThrough(field, at, direction);) {
    at = step(at, direction);
    const occupant = creatureAt(state, at);
    if (field.solid[indexOf(field, at)] || (occupant && occupant.id !== mover.id)) break;
    path.push(at);
    const { pit, slippery } = field.at(at);
    if (pit || (path.length >= length && !slippery)) break;
  }
  return path;
}

/** The slide that follows a step onto slippery ground. */
export function slideAfter(
  state: BattleState,
  field: Field,
  mover: Creature,
  before: Point,
  entered: Point,
): Point[] {
  if (!field.at(entered).slippery) return [];
  return forcedPath(state, field, mover, entered, directionTo(before, entered), 1);
}

export function queueWalk(play: Play, mover: Creature, path: readonly Point[], leap = false): void {
  const end = path.at(-1);
  if (!end) return;
  const { state } = play;
  const field = fieldOf(play.lookup, state.ground).feltBy(mover);
  const slide = slideAfter(state, field, mover, path.at(-2) ?? mover.at, end);
  const creature = mover.id;
  if (slide.length > 0) {
    state.pending.push({
      kind: 'travel',
      creature,
      from: end,
      path: slide,
      manner: 'slide',
      by: null,
    });
  }
  const manner = leap ? 'leap' : 'walk';
  state.pending.push({ kind: 'travel', creature, from: mover.at, path, manner, by: null });
}

/** Straight away from the pusher; toward it if `length` is negative. */
export function queuePush(play: Play, pusher: Creature, target: Creature, length: number): void {
  const { lookup, state, context } = play;
  if (length === 0 || samePoint(pusher.at, target.at)) return;
  if (isImmune(lookup, target, 'push')) {
    context.emit({ type: 'resisted', creature: target.id, what: 'push', because: 'it is immune' });
    return;
  }
  const field = fieldOf(lookup, state.ground).feltBy(target);
  const direction =
    length > 0 ? directionTo(pusher.at, target.at) : directionTo(target.at, pusher.at);
  const path = forcedPath(state, field, target, target.at, direction, Math.abs(length));
  if (path.length === 0) return;
  const { id: creature, at: from } = target;
  state.pending.push({ kind: 'travel', creature, from, path, manner: 'push', by: pusher.id });
}

/**
 * Goes along a path as far as the next terrain that acts, and queues the rest behind its effects.
 * It pauses only on free tiles, so whatever interrupts it leaves no two creatures on one.
 */
export function travel(play: Play, move: StepOf<'travel'>): void {
  const { lookup, state, context } = play;
  const { from, path, manner } = move;
  const mover = creatureById(state, move.creature);
  if (mover.defeated || !samePoint(mover.at, from)) return;
  const field = fieldOf(lookup, state.ground).feltBy(mover);
  const isFree = (tile: Point): boolean => (creatureAt(state, tile) ?? mover) === mover;

  let length = 0;
  for (let triggered = false; length < path.length;) {
    const tile = path[length++]!;
    triggered ||= field.at(tile).triggers.includes('enter');
    if (triggered && isFree(tile)) break;
  }
  const stretch = path.slice(0, length);
  const end = stretch[length - 1]!;
  // Effects that resolved since the path was chosen may have filled its end.
  if (!isFree(end) || field.at(end).impassable) return;

  mover.at = end;
  context.emit({ type: 'moved', creature: mover.id, from, path: stretch, manner });
  if (field.at(end).pit) return defeat(play, mover, 'pit', move.by);
  if (state.quest) findTreasure(play, mover, stretch);
  if (length < path.length) state.pending.push({ ...move, from: end, path: path.slice(length) });
  for (let index = length - 1; index >= 0; index--) {
    triggerTerrain(play, mover, stretch[index]!, 'enter');
  }
}
