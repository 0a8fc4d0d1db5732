import { stackKey, type Stack } from '#shared/games/battle/editing/map';
import { describeTerrain, type ContentIndex } from '#shared/games/battle';
import { terrainName } from '../../board/appearance';

export interface Swatch {
  name: string;
  stack: Stack;
}

/** Named presets for common stacks. */
const READY: Record<string, readonly string[]> = {
  Ground: [],
  Wall: ['impassable', 'blocking'],
  Lava: ['damaging', 'difficult'],
  Bog: ['difficult', 'obscuring'],
  Lookout: ['elevated', 'cover'],
};
/** Terrain ids that mean an empty tile. */
const NOTHING = ['normal', 'clear'];

function readyStacks(lookup: ContentIndex): Swatch[] {
  return Object.entries(READY)
    .filter(([, ids]) => ids.every((id) => lookup.terrain.find(id)))
    .map(([name, ids]) => ({ name, stack: ids.map((id) => ({ id })) }));
}

export function singleTerrains(lookup: ContentIndex): Swatch[] {
  return lookup.terrain.all
    .filter(({ id }) => !NOTHING.includes(id))
    .map(({ id, name }) => ({ name, stack: [{ id }] }));
}

export function paletteOf(lookup: ContentIndex): Swatch[] {
  return [...readyStacks(lookup), ...singleTerrains(lookup)];
}

/** Compares terrain ids, ignoring variants and facing. */
export function sameTerrains(a: Stack, b: Stack): boolean {
  const bare = (stack: Stack): string => stackKey(stack.map(({ id }) => ({ id })));
  return bare(a) === bare(b);
}

export function stackName(lookup: ContentIndex, stack: Stack): string {
  const ready = readyStacks(lookup).find((swatch) => sameTerrains(swatch.stack, stack));
  return ready?.name ?? stack.map((piece) => terrainName(lookup, piece)).join(' + ');
}

export function stackRules(lookup: ContentIndex, stack: Stack): string {
  const known = stack.filter(({ id }) => lookup.terrain.find(id));
  return known.flatMap((piece) => describeTerrain(lookup, piece)).join(' ');
}
