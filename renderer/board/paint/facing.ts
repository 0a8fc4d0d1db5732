import type { Point } from '#shared/tabletop/grid';
import type { TokenPart } from '../scene';
import { disc, drawText, INK, line, outline, polygon, type Context2D } from './brush';

export const FRONT_COLOUR = '#ffc247';

/** The rotation that points the positive x axis this way. */
export function angleOf([x, y]: Point): number {
  return Math.atan2(y, x);
}

/** The arrowhead on a token's rim that shows where it faces. */
export function paintProw(ctx: Context2D, angle: number, radius: number, width: number): void {
  const [back, tip] = [radius - width * 0.55, radius + width * 0.6];
  ctx.save();
  ctx.rotate(angle);
  polygon(ctx, [tip, 0, back, -width, back + width * 0.3, 0, back, width], FRONT_COLOUR);
  outline(ctx, INK, 3);
  ctx.restore();
}

/**
 * Where a part's marker lies on a token that faces along the x axis. The middle of each edge is
 * left free for the prow and for the figure's head.
 */
function placeOf(part: TokenPart, parts: readonly TokenPart[], radius: number): Point {
  const row = parts.filter(({ side }) => side === part.side);
  const index = row.indexOf(part);
  const sign = index % 2 ? -1 : 1;
  const along = radius * (0.52 - Math.floor(index / 2) * Math.min(0.45, 2.4 / row.length));
  if (part.side === 'flank') return [-along, sign * radius];
  return [part.side === 'front' ? radius : -radius, sign * along];
}

/** A ring that empties as the part is hurt. A broken part is dark and cracked. */
function paintPart(ctx: Context2D, { letter, left, full }: TokenPart): void {
  disc(ctx, 0, 0, 20, INK);
  disc(ctx, 0, 0, 13, left > 0 ? '#f3e3c0' : '#3d352f');
  drawText(ctx, letter, 0, 0, letter.length > 1 ? 16 : 19, left > 0 ? INK : '#8d8175');
  if (left === 0) {
    line(ctx, [14, -17, 2, -5, 6, 2, -5, 6, -13, 18], '#ff6a55', 3.5);
    return;
  }
  ctx.beginPath();
  ctx.arc(0, 0, 16, -Math.PI / 2, 2 * Math.PI * (left / full - 0.25));
  outline(ctx, '#ff6a55', 4.5);
}

export function paintParts(
  ctx: Context2D,
  parts: readonly TokenPart[],
  angle: number,
  radius: number,
  scale: number,
): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (const part of parts) {
    const [x, y] = placeOf(part, parts, radius);
    ctx.save();
    ctx.translate(x * cos - y * sin, x * sin + y * cos);
    ctx.scale(scale, scale);
    paintPart(ctx, part);
    ctx.restore();
  }
}
