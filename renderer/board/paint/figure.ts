import { pictureOfIcon } from '#shared/kernel';
import { PUPPET_SIZE } from '#shared/print/puppet';
import { pictureImage } from '#renderer/ui/pictures.svelte';
import type { BoardToken } from '../scene';
import {
  box,
  circle,
  disc,
  fade,
  glow,
  glyph,
  ICON_SIDE,
  INK,
  line,
  outline,
  oval,
  polygon,
  radialGradient,
  seededRange,
  shade,
  verticalGradient,
  type Context2D,
  type Paint,
} from './brush';
import { FRONT_COLOUR } from './facing';
import { paintPuppet, type Gait } from './puppet';

const BASE_THICKNESS = 13;
const SLATE = '#8796a3';
const BRASS = '#c99a4b';

/** A token's animation state. The token is drawn around the origin. */
export interface Pose extends Gait {
  lift: number;
  /** The white flash of a hit, from 0 to 1. */
  flash: number;
  /** Added to the angle that it faces. */
  turn: number;
  /** How far a figure tilts on its base, in radians. */
  tilt: number;
}

/** A square with its corners cut, turned about a centre that lies `drop` below the origin. */
function slab(ctx: Context2D, half: number, angle: number, drop: number, paint: Paint): void {
  const cut = half - 20;
  const corners = [0, 1, 2, 3].flatMap((quarter) => {
    const turned = angle + (quarter * Math.PI) / 2;
    const [cos, sin] = [Math.cos(turned), Math.sin(turned)];
    return [-cut, cut].flatMap((y) => [half * cos - y * sin, half * sin + y * cos + drop]);
  });
  polygon(ctx, corners, paint);
}

/** The base's top is divided as the arcs are: a lit front, two flanks and a dark rear. */
function paintArcs(ctx: Context2D, half: number, angle: number): void {
  ctx.save();
  ctx.rotate(angle);
  polygon(ctx, [0, 0, half, -half, half, half], fade(FRONT_COLOUR, 0.38));
  polygon(ctx, [0, 0, -half, -half, -half, half], '#0a1424a0');
  for (const sign of [1, -1]) line(ctx, [-half, -half * sign, half, half * sign], BRASS, 2);
  ctx.restore();
}

function paintBase(ctx: Context2D, token: BoardToken, half: number, angle: number): void {
  for (const drop of [BASE_THICKNESS, BASE_THICKNESS / 2]) {
    slab(ctx, half, angle, drop, shade(BRASS, -0.68));
    if (drop === BASE_THICKNESS) outline(ctx, INK, 3);
  }
  slab(
    ctx,
    half,
    angle,
    0,
    verticalGradient(ctx, -half, half, shade(BRASS, 0.45), shade(BRASS, -0.3)),
  );
  outline(ctx, INK, 2.5);
  // A painted figure has colours of its own, which stand out best against slate.
  const ground = token.puppet ? SLATE : token.colour;
  const stone = [shade(ground, -0.4), shade(ground, -0.78)];
  slab(ctx, half - 7, angle, 0, radialGradient(ctx, 0, 0, half * 1.3, ...stone));
  outline(ctx, '#000000aa', 2);
  ctx.save();
  ctx.clip();
  if (token.facing) paintArcs(ctx, half, angle);
  ctx.rotate(angle);
  const scatter = seededRange(half);
  for (let stone = 0; stone < half / 2; stone++) {
    const [x, y, radius] = [scatter(-half, half), scatter(-half, half), scatter(1, 4)];
    disc(ctx, x, y, radius, stone % 2 ? '#ffffff14' : '#00000038');
  }
  circle(ctx, 0, 0, half * 0.72, fade(BRASS, 0.45), 2);
  ctx.restore();
}

/** A designer's picture stands in an arched frame. The origin is at its foot. */
function paintStandee(
  ctx: Context2D,
  picture: HTMLImageElement,
  side: number,
  flash: number,
): void {
  const [width, height] = [side * 0.78, side * 0.95];
  const arch = [width / 2, width / 2, 6, 6];
  box(ctx, [-width / 2 + 4, -height + 4, width, height], INK, arch);
  outline(ctx, INK, 9);
  box(ctx, [-width / 2, -height, width, height], INK, arch);
  outline(ctx, BRASS, 8);
  ctx.clip();
  const scale = Math.max(width / picture.width, height / picture.height);
  const [across, down] = [picture.width * scale, picture.height * scale];
  ctx.drawImage(picture, -across / 2, -(height + down) / 2, across, down);
  box(ctx, [-width / 2, -height, width, height], fade('#ffffff', flash));
}

/** An icon as a carving with depth, lit from above. The origin is at its foot. */
function paintCarving(ctx: Context2D, token: BoardToken, side: number, flash: number): void {
  const { icon, colour } = token;
  const [y, depth] = [-side / 2, side / 28];
  glyph(ctx, icon, depth * 0.7, y + depth, side, INK, 4.5);
  glyph(ctx, icon, 0, y, side, INK, 4.5);
  for (const share of [1, 0.66, 0.33])
    glyph(ctx, icon, depth * 0.7 * share, y + depth * share, side, shade(colour, -0.5), 1);
  glyph(ctx, icon, -1, y - 1.5, side, '#fffaf0');
  const light = ['#ffeedd', shade(colour, 0.5), shade(colour, 0.05)];
  glyph(ctx, icon, 0, y, side, verticalGradient(ctx, 0, ICON_SIDE, ...light));
  if (flash > 0) glyph(ctx, icon, 0, y, side, fade('#ffffff', flash), 2);
}

/** A large piece: a figure on a thick base that fills its tiles. `half` is half the base's side. */
export function paintFigure(
  ctx: Context2D,
  token: BoardToken,
  half: number,
  angle: number,
  pose: Pose,
): void {
  const { lift, flash, tilt } = pose;
  if (token.active) {
    glow(ctx, 0, 0, half * 1.75, '#ffe08a', 1);
    slab(ctx, half + 7, angle, 2, '#fff3c4');
  }
  for (const spread of [12, 7, 2])
    slab(ctx, half + spread + lift * 0.2, angle, 12 + lift * 0.3, '#00000030');
  ctx.translate(0, -BASE_THICKNESS / 2 - lift);
  paintBase(ctx, token, half, angle);
  const [side, foot] = [half * 1.7, half * 0.56];
  oval(ctx, 6, foot - 12, half * 0.7, half * 0.24, '#00000066');
  ctx.save();
  ctx.translate(0, foot);
  ctx.rotate(tilt);
  const picture = pictureImage(pictureOfIcon(token.icon));
  if (token.puppet) {
    const scale = (half * 1.92) / PUPPET_SIZE;
    const [across, down] = [Math.cos(angle), Math.sin(angle)];
    ctx.translate(0, half * 0.06);
    ctx.scale(across < -0.7 ? -scale : scale, scale);
    const traits = [...(token.traits ?? []), ...(down < -0.7 ? ['away'] : [])];
    paintPuppet(ctx, token.puppet, traits, pose);
  } else if (picture) paintStandee(ctx, picture, side, flash);
  else paintCarving(ctx, token, side, flash);
  ctx.restore();
}
