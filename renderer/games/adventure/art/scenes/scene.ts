import type { Drawing } from '../kit/svg';

/** Draws the four heroes as small silhouettes, or nothing while someone stands in the picture. */
export type Travellers = (
  x: number,
  y: number,
  scale: number,
  colour: string,
  craft?: Drawing,
) => Drawing;

export type Scene = (travellers: Travellers) => Drawing;
