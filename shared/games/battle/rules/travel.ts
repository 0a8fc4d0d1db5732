import { directionTo, samePoint, step, type Point } from '#shared/tabletop/grid';
import {
  canStand,
  distanceBetween,
  fitsThrough,
  nearestTiles,
  tilesEntered,
} from '#shared/tabletop/squares';
import type { BattleState, Creature, StepOf } from '../state';
import { creatureById, isFreeFor, isImmune } from './creatures';
import { fieldOf, type Field } from './field';
import { defeat } from './health';
import type { Play } from './play';
import { findTreasure } from './quest';
import { triggerTerrain } from './terrain';
import { noteMoment, queueDue, queueMoment } from './triggers';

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
  for (let at = from; fitsThrough(field, { at, size: mover.size }, direction);) {
    const before = at;
    at = step(at, direction);
    const { impassable, pit, slippery } = field.stepOnto(mover, before, at);
    if (impassable || !isFreeFor(state, mover, at)) break;
    path.push(at);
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
  if (!field.stepOnto(mover, before, entered).slippery) return [];
  return forcedPath(state, field, mover, entered, directionTo(before, entered), 1);
}

/** Queued under a move, so that it fires once, however often hazards split the move. */
function queueMoved(play: Play, mover: Creature): void {
  queueMoment(play, 'moved', mover, null, undefined, mover.at);
}

export function queueWalk(play: Play, mover: Creature, path: readonly Point[], leap = false): void {
  const end = path.at(-1);
  if (!end) return;
  const { state } = play;
  const field = fieldOf(play.lookup, state.ground).feltBy(mover);
  const slide = slideAfter(state, field, mover, path.at(-2) ?? mover.at, end);
  const creature = mover.id;
  queueMoved(play, mover);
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
  if (length === 0 || distanceBetween(pusher, target) === 0) return;
  if (isImmune(lookup, target, 'push')) {
    context.emit({ type: 'resisted', creature: target.id, what: 'push', because: 'it is immune' });
    return;
  }
  const field = fieldOf(lookup, state.ground).feltBy(target);
  const [near, far] = nearestTiles(pusher, target);
  const direction = length > 0 ? directionTo(near, far) : directionTo(far, near);
  const path = forcedPath(state, field, target, target.at, direction, Math.abs(length));
  if (path.length === 0) return;
  const { id: creature, at: from } = target;
  queueMoved(play, target);
  state.pending.push({ kind: 'travel', creature, from, path, manner: 'push', by: pusher.id });
}

/** Each takes the other's top left tile. Nothing happens unless both fit. */
export function swapPlaces(play: Play, a: Creature, b: Creature): void {
  const { lookup, state, context } = play;
  const moves = [
    { mover: a, from: a.at, at: b.at, size: a.size },
    { mover: b, from: b.at, at: a.at, size: b.size },
  ] as const;
  const others = state.creatures.filter((other) => !other.defeated && other !== a && other !== b);
  const fit = moves.every(
    (move) =>
      canStand(fieldOf(lookup, state.ground).feltBy(move.mover), move) &&
      others.every((other) => distanceBetween(other, move) > 0),
  );
  if (!fit || distanceBetween(...moves) === 0) return;
  for (const { mover, from, at } of moves) {
    noteMoment(play, 'moved', mover, null, undefined, from);
    mover.at = at;
    context.emit({ type: 'moved', creature: mover.id, from, path: [at], manner: 'swap' });
  }
  queueDue(play);
  for (const { mover, from, at } of moves) {
    findTreasure(play, mover, [at]);
    triggerTerrain(play, mover, tilesEntered(mover.size, from, at), 'enter');
  }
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
  const isFree = (tile: Point): boolean => isFreeFor(state, mover, tile);
  const before = (index: number): Point => path[index - 1] ?? from;

  let length = 0;
  let triggered = false;
  while (length < path.length) {
    const tile = path[length]!;
    triggered ||= field.stepOnto(mover, before(length), tile).triggers.includes('enter');
    length++;
    if (triggered && isFree(tile)) break;
  }
  const stretch = path.slice(0, length);
  const end = stretch[length - 1]!;
  // Effects that resolved since the path was chosen may have filled its end.
  const { impassable, pit } = field.stepOnto(mover, from, end);
  if (!isFree(end) || impassable) return;

  mover.at = end;
  context.emit({ type: 'moved', creature: mover.id, from, path: stretch, manner });
  if (pit) return defeat(play, mover, 'pit', move.by);
  if (state.quest) findTreasure(play, mover, stretch);
  if (length < path.length) state.pending.push({ ...move, from: end, path: path.slice(length) });
  for (let index = length - 1; triggered && index >= 0; index--) {
    triggerTerrain(play, mover, tilesEntered(mover.size, before(index), stretch[index]!), 'enter');
  }
}
