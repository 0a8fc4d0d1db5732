import type { BoardPiece, TileLook } from '#shared/print/paint/tile-look';
import { seededRange } from '#shared/print/paint/brush';
import type { IconPainter, Pen } from '#shared/print/paint/pen';
import { paintFloor, paintGrid, paintWallShadows } from './floor';
import { boulders, haze, murk, rubble } from './growth';
import type { Palette } from './palette';
import { deepWater, harmfulGround, ice, pit, spring } from './pools';
import type { Painter, Sides } from './site';
import {
  battlement,
  column,
  crates,
  emblem,
  gateposts,
  platform,
  shrine,
  trap,
  wall,
} from './structures';

const WALL = 'impassable+blocking';

/** From the bottom of a stack to its top. */
const PAINTERS = new Map<string, Painter>([
  ['elevated', platform],
  ['slippery', ice],
  ['impassable', deepWater],
  ['lone impassable', boulders],
  ['damaging', harmfulGround],
  ['pit', pit],
  ['difficult', rubble],
  ['healing', spring],
  ['trap', trap],
  ['shrine', shrine],
  ['chokepoint', gateposts],
  ['obscuring', haze],
  ['cover', crates],
  ['full-cover', battlement],
  ['blocking', murk],
  [WALL, wall],
  [`lone ${WALL}`, column],
]);
const ORDER = [...PAINTERS.keys()];
const BARE = ['normal', 'clear'];

/** What is painted for a stack, in order. */
export function layersOf(stack: readonly BoardPiece[]): BoardPiece[] {
  const has = (id: string): boolean => stack.some((piece) => piece.id === id);
  if (has('impassable') && has('blocking')) return [{ id: WALL }];
  const height = ({ id }: BoardPiece): number =>
    PAINTERS.has(id) ? ORDER.indexOf(id) : ORDER.length;
  return stack.filter(({ id }) => !BARE.includes(id)).sort((a, b) => height(a) - height(b));
}

/** Without a neighbour of its kind, a wall is a pillar and an obstacle is a heap of rock. */
export function standingAlone(layers: readonly BoardPiece[]): BoardPiece[] {
  return layers.map((piece) =>
    PAINTERS.has(`lone ${piece.id}`) ? { id: `lone ${piece.id}` } : piece,
  );
}

export function paintTile(ctx: Pen, icon: IconPainter, palette: Palette, look: TileLook): void {
  const { variant, layers, around, floorless } = look;
  const sidesWith = (id: string): Sides => {
    const holds = (side: keyof Sides): boolean => around[side].some((piece) => piece.id === id);
    return {
      north: holds('north'),
      east: holds('east'),
      south: holds('south'),
      west: holds('west'),
    };
  };
  if (floorless) paintGrid(ctx);
  else paintFloor(ctx, palette, seededRange(variant), variant % 2 === 1);
  if (layers[0]?.id !== WALL) paintWallShadows(ctx, sidesWith(WALL));
  layers.forEach((piece, index) => {
    const scatter = seededRange(variant * 31 + index + 7);
    (PAINTERS.get(piece.id) ?? emblem)({
      ctx,
      icon,
      palette,
      scatter,
      piece,
      joins: sidesWith(piece.id),
    });
  });
}
