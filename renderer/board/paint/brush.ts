import { clamp } from '#shared/kernel';
import { ICON_SET } from '#shared/print/icon-set';
import { pathsIn } from '#renderer/ui/icons';

/** The side of a tile, in painting units. */
export const TILE = 100;

export type Context2D = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient;
/** Returns a seeded random number in `[low, high)`. */
export type RandomRange = (low: number, high: number) => number;

export function seededRange(seed: number): RandomRange {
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

export function verticalGradient(
  ctx: Context2D,
  top: number,
  bottom: number,
  ...colours: string[]
): Paint {
  return withStops(ctx.createLinearGradient(0, top, 0, bottom), colours);
}

export function horizontalGradient(
  ctx: Context2D,
  left: number,
  right: number,
  ...colours: string[]
): Paint {
  return withStops(ctx.createLinearGradient(left, 0, right, 0), colours);
}

export function radialGradient(
  ctx: Context2D,
  x: number,
  y: number,
  radius: number,
  ...colours: string[]
): Paint {
  return withStops(ctx.createRadialGradient(x, y, 0, x, y, radius), colours);
}

export function box(
  ctx: Context2D,
  [x, y, width, height]: readonly [number, number, number, number],
  paint: Paint,
  corners: number | number[] = 0,
): void {
  ctx.beginPath();
  ctx.roundRect(x, y, width, height, corners);
  ctx.fillStyle = paint;
  ctx.fill();
}

export function oval(
  ctx: Context2D,
  x: number,
  y: number,
  rx: number,
  ry: number,
  paint: Paint,
): void {
  ctx.beginPath();
  ctx.ellipse(x, y, rx, ry, 0, 0, Math.PI * 2);
  ctx.fillStyle = paint;
  ctx.fill();
}

export function disc(ctx: Context2D, x: number, y: number, radius: number, paint: Paint): void {
  oval(ctx, x, y, radius, radius, paint);
}

export function glow(
  ctx: Context2D,
  x: number,
  y: number,
  radius: number,
  colour: string,
  strength: number,
): void {
  disc(
    ctx,
    x,
    y,
    radius,
    radialGradient(ctx, x, y, radius, fade(colour, strength), fade(colour, 0)),
  );
}

/** Strokes whatever shape was drawn last. */
export function outline(ctx: Context2D, paint: Paint, width: number): void {
  ctx.strokeStyle = paint;
  ctx.lineWidth = width;
  ctx.lineCap = 'round';
  ctx.lineJoin = 'round';
  ctx.stroke();
}

function trace(ctx: Context2D, coordinates: readonly number[]): void {
  ctx.beginPath();
  for (let at = 0; at < coordinates.length; at += 2) {
    ctx.lineTo(coordinates[at] ?? 0, coordinates[at + 1] ?? 0);
  }
}

/** `coordinates` alternate x and y. */
export function line(
  ctx: Context2D,
  coordinates: readonly number[],
  paint: Paint,
  width: number,
): void {
  trace(ctx, coordinates);
  outline(ctx, paint, width);
}

export function polygon(ctx: Context2D, coordinates: readonly number[], paint: Paint): void {
  trace(ctx, coordinates);
  ctx.closePath();
  ctx.fillStyle = paint;
  ctx.fill();
}

export function circle(
  ctx: Context2D,
  x: number,
  y: number,
  radius: number,
  paint: Paint,
  width: number,
): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, Math.PI * 2);
  outline(ctx, paint, width);
}

export const INK = '#17110d';
export const ICON_SIDE = 512;
const glyphs = new Map<string, Path2D[]>();

/** Draws an icon of the bundled set, centred. A gradient runs from 0 to `ICON_SIDE`. */
export function glyph(
  ctx: Context2D,
  name: string,
  x: number,
  y: number,
  size: number,
  paint: Paint,
  /** Thickens it by this much. */
  spread = 0,
): void {
  const paths = glyphs.get(name) ?? pathsIn(ICON_SET, name).map((data) => new Path2D(data));
  glyphs.set(name, paths);
  ctx.save();
  ctx.translate(x - size / 2, y - size / 2);
  ctx.scale(size / ICON_SIDE, size / ICON_SIDE);
  ctx.fillStyle = paint;
  ctx.strokeStyle = paint;
  ctx.lineJoin = 'round';
  ctx.lineWidth = (2 * spread * ICON_SIDE) / size;
  for (const path of paths) {
    if (spread > 0) ctx.stroke(path);
    ctx.fill(path);
  }
  ctx.restore();
}

export function drawText(
  ctx: Context2D,
  text: string,
  x: number,
  y: number,
  size: number,
  paint: string,
): void {
  ctx.font = `750 ${size}px 'Inter Variable', sans-serif`;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  ctx.fillStyle = paint;
  ctx.fillText(text, x, y + size * 0.05);
}

export function blankCanvas(width: number, height: number): Context2D {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  const ctx = canvas.getContext('2d');
  if (!ctx) throw new Error('This device cannot draw the board.');
  return ctx;
}
