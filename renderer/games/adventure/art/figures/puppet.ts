import { rimmed } from '../kit/light';
import type { Drawing } from '../kit/svg';

export type Pose = 'idle' | 'act' | 'hurt' | 'fallen';

/** How a part moves; `Figure.svelte` has the keyframes. */
export type Motion = 'breathe' | 'sway' | 'blink' | 'swing' | 'jaw' | 'flicker';

/** A cut-out that moves about a point, and carries other parts with it. */
export interface Part {
  drawing?: Drawing;
  motion?: Motion;
  pivot?: readonly [x: number, y: number];
  parts?: readonly Part[];
}

export interface Puppet {
  width: number;
  height: number;
  parts: readonly Part[];
}

export const INK = '#1b1020';
export const IVORY = '#fff3d9';
export const STEEL = ['#f2f7fb', '#8fa3bd'];
export const BRASS = '#f0b94f';

/** Gives flat colour a shaded side and a bright edge, as if lit from the upper right. */
export function lit(size: number, drawing: Drawing): Drawing {
  const shaded = rimmed('#24103c48', -2.6 * size, 0.9 * size, drawing);
  return rimmed('#fff0c470', 0.8 * size, -0.7 * size, shaded);
}

/** All of a puppet in one drawing, at rest. */
export function still(parts: readonly Part[]): Drawing {
  return parts.map((part) => [part.drawing ?? '', still(part.parts ?? [])]);
}
