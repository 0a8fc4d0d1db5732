import type { ContentIndex, Layout } from '../..';
import type { Point, Size } from '#shared/tabletop/grid';
import { tidied } from './legend';
import { floodFrom } from './shapes';
import { turnStack, withoutTerrain, withTerrain, type Stack, type Turn } from './stacks';
import { TileWriter } from './tiles';

export const SYMMETRIES = ['none', 'across', 'down', 'quarters', 'half-turn'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

/** What a tool does to each tile that it covers. */
export interface Paint {
  lookup: ContentIndex;
  stack: Stack;
  mode: 'replace' | 'add' | 'remove';
  symmetry: Symmetry;
}

/** The flips that make each copy. The original comes last, so that it wins on an axis. */
const COPIES: Record<Symmetry, readonly (readonly Turn[])[]> = {
  none: [[]],
  across: [['flip-across'], []],
  down: [['flip-down'], []],
  quarters: [['flip-across', 'flip-down'], ['flip-across'], ['flip-down'], []],
  'half-turn': [['flip-across', 'flip-down'], []],
};

/** Where a tile of a block of this size ends up when the block is turned. */
export function turnPoint({ width, height }: Size, [x, y]: Point, turn: Turn): Point {
  switch (turn) {
    case 'flip-across':
      return [width - 1 - x, y];
    case 'flip-down':
      return [x, height - 1 - y];
    case 'clockwise':
      return [height - 1 - y, x];
    case 'anticlockwise':
      return [y, width - 1 - x];
  }
}

type Mirror = (tile: Point) => Point;

function mirrorOf(size: Size, flips: readonly Turn[]): Mirror {
  return (tile) => flips.reduce((at, flip) => turnPoint(size, at, flip), tile);
}

/** One for each copy that the symmetry makes, the original too. */
export function mirrorsOf(size: Size, symmetry: Symmetry): Mirror[] {
  return COPIES[symmetry].map((flips) => mirrorOf(size, flips));
}

function apply<Plan extends Layout>(
  map: Plan,
  { lookup, stack, mode, symmetry }: Paint,
  tilesFor: (mirror: Mirror) => readonly Point[],
): Plan {
  const writer = new TileWriter(map);
  for (const flips of COPIES[symmetry]) {
    const turned = flips.reduce((pieces, flip) => turnStack(lookup, pieces, flip), stack);
    writer.alter(tilesFor(mirrorOf(writer.size, flips)), (old) => {
      if (mode === 'replace') return turned;
      return mode === 'add' ? withTerrain(old, turned) : withoutTerrain(old, turned);
    });
  }
  const { result } = writer;
  return result === map ? map : tidied(result);
}

export function paintTiles<Plan extends Layout>(
  map: Plan,
  tiles: readonly Point[],
  paint: Paint,
): Plan {
  return apply(map, paint, (mirror) => tiles.map(mirror));
}

/** Each mirrored copy floods from its own tile, and so keeps to the walls on its own side. */
export function fillFrom<Plan extends Layout>(map: Plan, tile: Point, paint: Paint): Plan {
  return apply(map, paint, (mirror) => floodFrom(map, mirror(tile)));
}
