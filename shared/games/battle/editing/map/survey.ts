import type { ContentIndex, Layout } from '../..';
import { Field } from '../../rules/field';
import { nearestFreePlace } from '../../rules/minions';
import { canSee } from '../../rules/reach';
import { indexOf, pointAt, type Point } from '#shared/tabletop/grid';
import { canStand, tilesUnder } from '#shared/tabletop/squares';
import { GroundReader } from './ground';

const reader = new GroundReader();

/** The field that the rules would play on. Terrain that does not exist is left out. */
export function fieldOfDraft(lookup: ContentIndex, layout: Layout): Field {
  const ground = reader.read(layout);
  const stacks = ground.stacks.map((stack) => stack.filter(({ id }) => lookup.terrain.find(id)));
  return new Field(lookup, { ...ground, stacks });
}

/** `shielded` is in sight, but Full Cover stops ranged attacks either way. */
export type Visibility = 'seen' | 'shielded' | 'hidden';

/** For each tile, in reading order. */
export function sightFrom(field: Field, from: Point): Visibility[] {
  const isSheltered = field.at(from).facings.length > 0;
  return Array.from({ length: field.width * field.height }, (_, index) => {
    const to = pointAt(field, index);
    if (!canSee(field, from, to, false)) return 'hidden';
    const mayBeShielded = isSheltered || field.atIndex(index).facings.length > 0;
    return mayBeShielded && !canSee(field, from, to, true) ? 'shielded' : 'seen';
  });
}

/** `cut off` has room for it, but no way there is wide enough. */
export type Room = 'walks' | 'cut off' | 'narrow' | 'blocked';

/** Where a large monster put at `spawn` would stand, and how each tile suits it, in reading order. */
export function roomFor(
  field: Field,
  size: number,
  spawn: Point | undefined,
): { place: Point | undefined; tiles: Room[] } {
  const tiles = Array.from(field.cost, (cost): Room => (cost ? 'narrow' : 'blocked'));
  const cover = (index: number, room: Room): void => {
    for (const at of tilesUnder({ at: pointAt(field, index), size }))
      tiles[indexOf(field, at)] = room;
  };
  for (const index of tiles.keys()) {
    if (canStand(field, { at: pointAt(field, index), size })) cover(index, 'cut off');
  }
  const place = spawn && nearestFreePlace(field, { at: spawn }, size, () => true);
  if (place) {
    const finder = field.finderFor({ at: place, size });
    finder.search({ from: indexOf(field, place) });
    for (const index of finder.reached) cover(index, 'walks');
  }
  return { place, tiles };
}

export interface Gait {
  name: string;
  distance: number;
}

/** The ways of walking that every hero has, the shortest first. */
export function gaitsOf(lookup: ContentIndex): Gait[] {
  const gaits = lookup.actions.all.flatMap(({ name, common, beads, effects: [first] }) => {
    const walks = first?.action === 'move' && first.direction === 'chosen' && !first.leap;
    const distance = walks ? first.distance : null;
    return common && beads.length === 0 && typeof distance === 'number' ? [{ name, distance }] : [];
  });
  return gaits.sort((a, b) => a.distance - b.distance);
}

/** The tiles that one move of this length can make for, with what each costs. */
export function movesFrom(
  field: Field,
  from: Point,
  budget: number,
): { at: Point; cost: number }[] {
  const { pathfinder } = field;
  const start = indexOf(field, from);
  pathfinder.search({ from: start, budget, stopAtTricky: true });
  return pathfinder.reached
    .filter((tile) => tile !== start)
    .map((tile) => ({ at: pointAt(field, tile), cost: pathfinder.costTo(tile) }));
}
