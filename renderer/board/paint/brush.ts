import { clamp } from '#shared/kernel';
import { ICON_SET } from '#shared/print/icon-set';
import { pathsIn } from '#renderer/ui/icons';

/** Everything is painted in units of which a tile has this many to a side. */
export const TILE = 100;

export type Pen = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient;
/** A repeatable number in `[low, high)`. */
export type Scatter = (low: number, high: number) => number;

export function scatterFrom(seed: number): Scatter {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (low, high) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39;
    state ^= state >>> 13;
    return low + ((state >>> 0) / 2 ** 32) * (high - low);
  };
}

/** Lightens a `#rrggbb` colour by a share up to 1, or darkens it by a negative one. */
export function shade(colour: string, share: number): string {
  const goal = share > 0 ? 255 : 0;
  const channels = [1, 3, 5].map((at) => {
    const value = parseInt(colour.slice(at, at + 2), 16);
    const mixed = Math.round(value + (goal - value) * Math.abs(share));
    return mixed.toString(16).padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

export function fade(colour: string, opacity: number): string {
  const alpha = Math.round(clamp(opacity, 0, 1) * 255);
  return colour + alpha.toString(16).padStart(2, '0');
}

function withStops(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  colours.forEach((colour, index) => {
    gradient.addColorStop(index / (colours.length - 1), colour);
  });
  return gradient;
}

export function downward(pen: Pen, top: number, bottom: number, ...colours: string[]): Paint {
  return withStops(pen.createLinearGradient(0, top, 0, bottom), colours);
}

export function rightward(pen: Pen, left: number, right: number, ...colours: string[]): Paint {
  return withStops(pen.createLinearGradient(left, 0, right, 0), colours);
}

export function outward(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  ...colours: string[]
): Paint {
  return withStops(pen.createRadialGradient(x, y, 0, x, y, radius), colours);
}

export function box(
  pen: Pen,
  [x, y, width, height]: readonly [number, number, number, number],
  paint: Paint,
  corners: number | number[] = 0,
): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, corners);
  pen.fillStyle = paint;
  pen.fill();
}

export function oval(pen: Pen, x: number, y: number, rx: number, ry: number, paint: Paint): void {
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, Math.PI * 2);
  pen.fillStyle = paint;
  pen.fill();
}

export function disc(pen: Pen, x: number, y: number, radius: number, paint: Paint): void {
  oval(pen, x, y, radius, radius, paint);
}

export function glow(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  colour: string,
  strength: number,
): void {
  disc(pen, x, y, radius, outward(pen, x, y, radius, fade(colour, strength), fade(colour, 0)));
}

/** Strokes whatever shape was drawn last. */
export function outline(pen: Pen, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.stroke();
}

function trace(pen: Pen, coordinates: readonly number[]): void {
  pen.beginPath();
  for (let at = 0; at < coordinates.length; at += 2) {
    pen.lineTo(coordinates[at] ?? 0, coordinates[at + 1] ?? 0);
  }
}

/** `coordinates` alternate x and y. */
export function line(pen: Pen, coordinates: readonly number[], paint: Paint, width: number): void {
  trace(pen, coordinates);
  outline(pen, paint, width);
}

export function polygon(pen: Pen, coordinates: readonly number[], paint: Paint): void {
  trace(pen, coordinates);
  pen.closePath();
  pen.fillStyle = paint;
  pen.fill();
}

export function circle(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  paint: Paint,
  width: number,
): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  outline(pen, paint, width);
}

const ICON_SIDE = 512;
const glyphs = new Map<string, Path2D[]>();

/** Draws an icon of the bundled set, centred. */
export function glyph(
  pen: Pen,
  name: string,
  x: number,
  y: number,
  size: number,
  paint: string,
): void {
  const paths = glyphs.get(name) ?? pathsIn(ICON_SET, name).map((data) => new Path2D(data));
  glyphs.set(name, paths);
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / ICON_SIDE, size / ICON_SIDE);
  pen.fillStyle = paint;
  for (const path of paths) pen.fill(path);
  pen.restore();
}

export function lettering(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  paint: string,
): void {
  pen.font = `750 ${size}px 'Inter Variable', sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = paint;
  pen.fillText(text, x, y + size * 0.05);
}

export function blankCanvas(width: number, height: number): Pen {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This device cannot draw the board.');
  return pen;
}
