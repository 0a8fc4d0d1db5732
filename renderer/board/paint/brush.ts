import { ICON_SET } from '#shared/print/icon-set';
import type { Paint } from '#shared/print/paint/pen';
import { pathsIn } from '#renderer/ui/icons';

// The brushes that print shares, and those that need a real canvas.
export * from '#shared/print/paint/brush';
export type { Paint };

export type Context2D = CanvasRenderingContext2D;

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
