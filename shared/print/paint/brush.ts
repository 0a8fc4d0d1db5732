import { clamp } from '#shared/kernel';
import type { Gradient, Paint, Pen } from './pen';

/** The side of a tile, in painting units. */
export const TILE = 100;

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

function withStops(gradient: Gradient, colours: string[]): Gradient {
  colours.forEach((colour, index) => {
    gradient.addColorStop(index / (colours.length - 1), colour);
  });
  return gradient;
}

export function verticalGradient(
  ctx: Pen,
  top: number,
  bottom: number,
  ...colours: string[]
): Paint {
  return withStops(ctx.createLinearGradient(0, top, 0, bottom), colours);
}

export function horizontalGradient(
  ctx: Pen,
  left: number,
  right: number,
  ...colours: string[]
): Paint {
  return withStops(ctx.createLinearGradient(left, 0, right, 0), colours);
}

export function radialGradient(
  ctx: Pen,
  x: number,
  y: number,
  radius: number,
  ...colours: string[]
): Paint {
  return withStops(ctx.createRadialGradient(x, y, 0, x, y, radius), colours);
}

export function box(
  ctx: Pen,
  [x, y, width, height]: readonly [number, number, number, number],
  paint: Paint,
  corners: number | number[] = 0,
): void {
  ctx.beginPath();
  ctx.roundRect(x, y, width, height, corners);
  ctx.fillStyle = paint;
  ctx.fill();
}

export function oval(ctx: Pen, x: number, y: number, rx: number, ry: number, paint: Paint): void {
  ctx.beginPath();
  ctx.ellipse(x, y, rx, ry, 0, 0, Math.PI * 2);
  ctx.fillStyle = paint;
  ctx.fill();
}

export function disc(ctx: Pen, x: number, y: number, radius: number, paint: Paint): void {
  oval(ctx, x, y, radius, radius, paint);
}

export function glow(
  ctx: Pen,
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
export function outline(ctx: Pen, paint: Paint, width: number): void {
  ctx.strokeStyle = paint;
  ctx.lineWidth = width;
  ctx.lineCap = 'round';
  ctx.lineJoin = 'round';
  ctx.stroke();
}

function trace(ctx: Pen, coordinates: readonly number[]): void {
  ctx.beginPath();
  for (let at = 0; at < coordinates.length; at += 2) {
    ctx.lineTo(coordinates[at] ?? 0, coordinates[at + 1] ?? 0);
  }
}

/** `coordinates` alternate x and y. */
export function line(ctx: Pen, coordinates: readonly number[], paint: Paint, width: number): void {
  trace(ctx, coordinates);
  outline(ctx, paint, width);
}

export function polygon(ctx: Pen, coordinates: readonly number[], paint: Paint): void {
  trace(ctx, coordinates);
  ctx.closePath();
  ctx.fillStyle = paint;
  ctx.fill();
}

export function circle(
  ctx: Pen,
  x: number,
  y: number,
  radius: number,
  paint: Paint,
  width: number,
): void {
  ctx.beginPath();
  ctx.ellipse(x, y, radius, radius, 0, 0, Math.PI * 2);
  outline(ctx, paint, width);
}
