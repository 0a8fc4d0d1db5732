import { pictureOfIcon } from '#shared/kernel';
import { pictureImage } from '#renderer/ui/pictures.svelte';
import type { BoardToken, TokenBadge } from '../scene';
import {
  box,
  circle,
  disc,
  verticalGradient,
  glow,
  glyph,
  drawText,
  INK,
  TILE,
  outline,
  oval,
  radialGradient,
  polygon,
  shade,
  type Context2D,
} from './brush';
import { angleOf, paintParts, paintProw } from './facing';
import { paintFigure, type Pose } from './figure';

const RADII = { hero: 37, boss: 42, minion: 31 };
const THICKNESS = 7;
/** More health than this is written as a number. */
const MOST_PIPS = 6;
const MOST_BADGES = 3;

const AT_REST: Pose = { lift: 0, flash: 0, turn: 0, tilt: 0, blow: 0, stride: 0 };

function spikes(ctx: Context2D, radius: number, count: number, colour: string): void {
  const points = Array.from({ length: count * 2 }, (_, index) => {
    const angle = (index * Math.PI) / count;
    const reach = radius + (index % 2 ? -2 : 7);
    return [Math.sin(angle) * reach, -Math.cos(angle) * reach];
  });
  polygon(ctx, points.flat(), colour);
  outline(ctx, INK, 2);
}

function health(
  ctx: Context2D,
  { left, full }: { left: number; full: number },
  colour: string,
): void {
  const pips = full <= MOST_PIPS;
  const width = pips ? Math.min(full * 17, 78) : 78;
  box(ctx, [-width / 2 - 3, 32, width + 6, 16], INK, 6);
  if (pips) {
    for (let pip = 0; pip < full; pip++) {
      const place = [-width / 2 + (pip * width) / full + 1, 35, width / full - 2, 10] as const;
      box(ctx, place, pip < left ? colour : '#4b4038', 3);
    }
    return;
  }
  box(ctx, [-width / 2, 35, width, 10], '#4b4038', 3);
  box(ctx, [-width / 2, 35, (width * left) / full, 10], colour, 3);
  const label = String(left);
  const plate = 14 + label.length * 13;
  box(ctx, [-48, 25, plate, 25], INK, 8);
  outline(ctx, colour, 1.5);
  drawText(ctx, label, -48 + plate / 2, 37.5, 21, '#ffffff');
}

function paintDisc(ctx: Context2D, token: BoardToken, radius: number, { lift, flash }: Pose): void {
  const hero = token.rank === 'hero';
  if (token.active) {
    glow(ctx, 0, 0, radius + 30, '#ffe08a', 1);
    circle(ctx, 0, -1, radius + 9, '#fff3c4', 4);
  }
  oval(ctx, 3, 9, radius + 2, radius - 2, '#00000060');
  ctx.translate(0, -4 - lift);
  const metal = hero ? '#e9dcc0' : shade(token.colour, 0.05);
  disc(ctx, 0, THICKNESS, radius, shade(metal, -0.55));
  outline(ctx, INK, 2.5);
  if (!hero) spikes(ctx, radius, token.rank === 'boss' ? 12 : 8, shade(metal, -0.25));
  disc(
    ctx,
    0,
    0,
    radius,
    verticalGradient(ctx, -radius, radius, shade(metal, 0.4), shade(metal, -0.25)),
  );
  outline(ctx, INK, 2);
  const [light, dark] = hero ? [0.12, -0.45] : [-0.45, -0.82];
  const face = radius - 5;
  disc(
    ctx,
    0,
    0,
    face,
    radialGradient(ctx, -8, -12, face * 1.5, shade(token.colour, light), shade(token.colour, dark)),
  );
  outline(ctx, '#00000088', 1.5);
  ctx.save();
  ctx.clip();
  const picture = pictureImage(pictureOfIcon(token.icon));
  if (picture) {
    const scale = (face * 2) / Math.min(picture.width, picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    ctx.drawImage(picture, -width / 2, -height / 2, width, height);
  } else {
    glyph(ctx, token.icon, 1, 3, face * 1.55, '#00000077');
    glyph(ctx, token.icon, 0, 0.5, face * 1.55, hero ? '#fffaf0' : '#ffe3cf');
  }
  oval(ctx, -6, -face * 0.75, face, face * 0.55, '#ffffff14');
  ctx.restore();
  if (flash > 0) disc(ctx, 0, 0, radius, `rgb(255 255 255 / ${flash})`);
}

/** A column down the right side, from `[x, top]`. Counts lie `aside` from their badges. */
function paintBadges(
  ctx: Context2D,
  badges: readonly TokenBadge[],
  x: number,
  top: number,
  most: number,
  aside: number,
): void {
  badges.slice(0, most).forEach(({ icon, good, count }, index) => {
    const y = top + index * 26;
    disc(ctx, x, y, 15, good ? '#1c6a8c' : '#8a2a86');
    outline(ctx, '#fffaf0', 2);
    if (index === most - 1 && badges.length > most) {
      drawText(ctx, `+${badges.length - index}`, x, y, 16, '#fffaf0');
      return;
    }
    glyph(ctx, icon, x, y, 21, '#fffaf0');
    if (count === undefined) return;
    disc(ctx, x + aside, y, 12, '#fffaf0');
    outline(ctx, INK, 2);
    drawText(ctx, String(count), x + aside, y, count > 9 ? 15 : 20, INK);
  });
}

export function paintToken(ctx: Context2D, token: BoardToken, changes?: Partial<Pose>): void {
  const pose = { ...AT_REST, ...changes };
  const { size, facing, parts = [], badges = [] } = token;
  const radius = size ? (size * TILE) / 2 - 9 : RADII[token.rank];
  const angle = angleOf(facing ?? [1, 0]) + pose.turn;
  ctx.save();
  // Both leave the origin at the middle of the piece's top.
  if (size) paintFigure(ctx, token, radius, angle, pose);
  else paintDisc(ctx, token, radius, pose);
  if (facing && size) paintProw(ctx, angle, radius, 23);
  paintParts(ctx, parts, angle, size ? radius - 6 : radius, size ? 1 : 0.65);
  ctx.restore();

  // On a large piece the labels grow a little, and keep to its foot and corners.
  const scale = size ? 1 + size * 0.12 : 1;
  const corner = size ? radius / scale - 10 : 34;
  ctx.save();
  ctx.scale(scale, scale);
  if (token.tag) {
    disc(ctx, 2 - corner, 2 - corner, 13, INK);
    outline(ctx, '#ffe3cf', 1.5);
    drawText(ctx, token.tag, 2 - corner, 2 - corner, 17, '#ffe3cf');
  }
  ctx.save();
  if (size) ctx.translate(4, corner - 58 - pose.lift / scale);
  if (token.health) health(ctx, token.health, token.rank === 'hero' ? '#6fdc7f' : '#ff6a55');
  ctx.restore();
  if (size) paintBadges(ctx, badges, corner + 10, -corner - 4, MOST_BADGES + size - 1, 20);
  else paintBadges(ctx, badges, corner + 2, -corner, MOST_BADGES, -20);
  ctx.restore();
  // A disc's health bar would hide it.
  if (facing && !size) paintProw(ctx, angle, 51, 15);
}
