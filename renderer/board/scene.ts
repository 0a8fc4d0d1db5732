import type { MapTheme, Side } from '../../shared/games/battle/schema';
import type { Point, Size } from '../../shared/tabletop/grid';

/** One terrain on one tile. A kind that has no painting of its own is drawn as its icon. */
export interface BoardPiece {
  id: string;
  icon?: string;
  effect?: string;
  facing?: Side;
  /** It will go away again, like thrown smoke. */
  fleeting?: boolean;
}

/** Replace it to change it: only the tiles that differ are painted again. */
export interface BoardGround extends Size {
  theme: MapTheme;
  /** For each tile in reading order, an index into `stacks`. */
  cells: readonly number[];
  stacks: readonly (readonly BoardPiece[])[];
}

/** Whether none of the four tiles beside this one holds the same stack. */
export function standsAlone(
  { cells, width }: Pick<BoardGround, 'cells' | 'width'>,
  index: number,
): boolean {
  const same = (offset: number): boolean => cells[index + offset] === cells[index];
  const x = index % width;
  return !(same(-width) || same(width) || (x > 0 && same(-1)) || (x < width - 1 && same(1)));
}

export interface TokenBadge {
  icon: string;
  good: boolean;
}

export interface BoardToken {
  id: string;
  at: Point;
  icon: string;
  colour: string;
  rank: 'hero' | 'boss' | 'minion';
  /** Tells apart tokens that look alike. */
  tag?: string;
  health?: { left: number; full: number };
  badges?: readonly TokenBadge[];
  active?: boolean;
}

export type ZoneTone = 'near' | 'far' | 'aim' | 'area' | 'reach' | 'threat' | 'doom';
export type LineTone = 'near' | 'far' | 'forced' | 'hostile' | 'shot' | 'blocked';
export type PinTone = 'item' | 'hazard' | 'waypoint';

export type Mark =
  | { kind: 'zone'; tone: ZoneTone; tiles: readonly Point[] }
  | { kind: 'line'; tone: LineTone; points: readonly Point[] }
  | { kind: 'reticle'; at: Point; friendly: boolean }
  | { kind: 'ghost'; token: BoardToken }
  | { kind: 'pin'; tone: PinTone; at: Point; icon: string };

export type Motion =
  | { kind: 'travel'; token: string; points: readonly Point[]; gait: 'step' | 'leap' | 'glide' }
  | { kind: 'lunge' | 'sidestep'; token: string; other: Point }
  | { kind: 'flinch' | 'appear' | 'swell'; token: string }
  | { kind: 'vanish'; last: BoardToken }
  | { kind: 'missile'; from: Point; to: Point; colour: string }
  | { kind: 'blast'; from: Point; tiles: readonly Point[]; colour: string }
  | { kind: 'ring'; at: Point; colour: string; radius: number }
  | { kind: 'sparks'; at: Point; colour: string }
  | { kind: 'quake' };

/** `start` is on the clock of `performance.now()`. */
export type TimedMotion = Motion & { start: number; duration: number };

/** How a tile was chosen. */
export interface Gesture {
  tile: Point;
  device: 'mouse' | 'touch' | 'keyboard';
  shift: boolean;
}
