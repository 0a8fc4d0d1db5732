import type { BoardPiece, TileLook } from '#shared/print/paint/tile-look';
import type { Puppet } from '#shared/print/puppet';
import type { Point, Size } from '#shared/tabletop/grid';
import type { Square } from '#shared/tabletop/squares';

export type { BoardPiece };

/** A picture that takes the place of the floor. */
export interface Backdrop {
  image: HTMLImageElement;
  /** The side of a tile and the map's top left corner, in the picture's pixels. */
  tileSize: number;
  offset: Point;
}

/** How a game paints its ground. Keep one object a theme: another object repaints every tile. */
export interface BoardTheme {
  rimColour: string;
  floorColour: string;
  /** The pieces of a stack that are painted, from the bottom up. */
  layersOf(stack: readonly BoardPiece[]): BoardPiece[];
  /** The same layers on a tile whose neighbours all hold another stack. */
  standingAlone(layers: readonly BoardPiece[]): BoardPiece[];
  paintTile(context: CanvasRenderingContext2D, look: TileLook): void;
}

/** Immutable. When it is replaced, only the tiles that differ are repainted. */
export interface BoardGround extends Size {
  theme: BoardTheme;
  /** For each tile in reading order, an index into `stacks`. */
  cells: readonly number[];
  stacks: readonly (readonly BoardPiece[])[];
  backdrop?: Backdrop;
}

/** The tiles whose stacks differ, between two grounds of one size. */
export function changedTiles(before: BoardGround, after: BoardGround): Point[] {
  const places = new Map(after.stacks.map((stack, cell) => [JSON.stringify(stack), cell]));
  // Equal stacks may have several indexes, so map both sides to the last such index.
  const [was, is] = [before, after].map(({ stacks }) =>
    Int32Array.from(stacks, (stack) => places.get(JSON.stringify(stack)) ?? -1),
  ) as [Int32Array, Int32Array];
  const [old, { cells, width }] = [before.cells, after];
  const tiles: Point[] = [];
  for (let index = 0; index < cells.length; index++) {
    if (was[old[index]!] !== is[cells[index]!])
      tiles.push([index % width, Math.floor(index / width)]);
  }
  return tiles;
}

export interface TokenBadge {
  icon: string;
  good: boolean;
  count?: number;
}

/** A piece of a token that can be broken. */
export interface TokenPart {
  letter: string;
  side: 'front' | 'flank' | 'rear';
  left: number;
  full: number;
}

/** With a `size` it is a figure on a square base; otherwise it is a disc. */
export interface BoardToken extends Square {
  id: string;
  /** One step in the direction that it faces. */
  facing?: Point;
  parts?: readonly TokenPart[];
  icon: string;
  /** Stands on a large base in place of the icon, with the limbs that its `traits` call for. */
  puppet?: Puppet;
  traits?: readonly string[];
  /** It holds a blow drawn back. */
  poised?: boolean;
  colour: string;
  rank: 'hero' | 'boss' | 'minion';
  /** Tells apart tokens that look alike. */
  tag?: string;
  health?: { left: number; full: number };
  badges?: readonly TokenBadge[];
  active?: boolean;
}

/** The middle of a square in tile coordinates, which for an even size lies between tiles. */
export function centreTile({ at, size = 1 }: Square): Point {
  return [at[0] + (size - 1) / 2, at[1] + (size - 1) / 2];
}

export type ZoneTone =
  'near' | 'far' | 'aim' | 'area' | 'reach' | 'threat' | 'doom' | 'arc' | 'goal';
export type LineTone = 'near' | 'far' | 'forced' | 'hostile' | 'shot' | 'blocked';
export type PinTone = 'item' | 'treasure' | 'hazard' | 'waypoint' | 'goal';

export type Mark =
  | { kind: 'zone'; tone: ZoneTone; tiles: readonly Point[] }
  | { kind: 'line'; tone: LineTone; points: readonly Point[] }
  | { kind: 'reticle'; at: Point; size?: number; friendly: boolean }
  | { kind: 'caption'; at: Point; text: string }
  | { kind: 'ghost'; token: BoardToken }
  | { kind: 'pin'; tone: PinTone; at: Point; icon: string };

export type Motion =
  | {
      kind: 'travel';
      token: string;
      points: readonly Point[];
      gait: 'step' | 'stomp' | 'leap' | 'glide';
    }
  | { kind: 'turn'; token: string; from: Point }
  | { kind: 'lunge' | 'sidestep'; token: string; other: Point }
  | { kind: 'flinch' | 'appear' | 'swell' | 'smite'; token: string }
  | { kind: 'vanish'; last: BoardToken }
  | { kind: 'missile'; from: Point; to: Point; colour: string }
  | { kind: 'blast'; from: Point; tiles: readonly Point[]; colour: string }
  | { kind: 'ring'; at: Point; colour: string; radius: number }
  | { kind: 'sparks' | 'shards'; at: Point; colour: string }
  | { kind: 'quake' };

/** `start` is on the clock of `performance.now()`. */
export type TimedMotion = Motion & { start: number; duration: number };

/** How a tile was chosen. */
export interface Gesture {
  tile: Point;
  device: 'mouse' | 'touch' | 'keyboard';
  shift: boolean;
}

export type Tint = readonly [red: number, green: number, blue: number, opacity: number];
