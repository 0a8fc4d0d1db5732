import { pictureOfIcon } from '#shared/kernel';
import { pictureImage } from '#renderer/ui/pictures.svelte';
import type { BoardToken } from '../scene';
import {
  box,
  circle,
  disc,
  verticalGradient,
  glow,
  glyph,
  drawText,
  outline,
  oval,
  radialGradient,
  polygon,
  shade,
  type Context2D,
} from './brush';

const RADII = { hero: 37, boss: 42, minion: 31 };
const THICKNESS = 7;
const INK = '#17110d';
/** More health than this is written as a number. */
const MOST_PIPS = 6;
const MOST_BADGES = 3;

/** A token's animation state. The token is drawn around the origin. */
export interface Pose {
  lift: number;
  /** The white flash of a hit, from 0 to 1. */
  flash: number;
}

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

export function paintToken(ctx: Context2D, token: BoardToken, { lift, flash }: Pose): void {
  const radius = RADII[token.rank];
  const hero = token.rank === 'hero';
  if (token.active) {
    glow(ctx, 0, 0, radius + 30, '#ffe08a', 1);
    circle(ctx, 0, -1, radius + 9, '#fff3c4', 4);
  }
  oval(ctx, 3, 9, radius + 2, radius - 2, '#00000060');
  ctx.save();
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
  ctx.restore();

  if (token.health) health(ctx, token.health, hero ? '#6fdc7f' : '#ff6a55');
  if (token.tag) {
    disc(ctx, -32, -32, 13, INK);
    outline(ctx, '#ffe3cf', 1.5);
    drawText(ctx, token.tag, -32, -32, 17, '#ffe3cf');
  }
  const badges = token.badges ?? [];
  badges.slice(0, MOST_BADGES).forEach((badge, index) => {
    const y = -34 + index * 26;
    disc(ctx, 36, y, 15, badge.good ? '#1c6a8c' : '#8a2a86');
    outline(ctx, '#fffaf0', 2);
    const overflow = index === MOST_BADGES - 1 && badges.length > MOST_BADGES;
    if (overflow) drawText(ctx, `+${badges.length - index}`, 36, y, 16, '#fffaf0');
    else glyph(ctx, badge.icon, 36, y, 21, '#fffaf0');
  });
}
