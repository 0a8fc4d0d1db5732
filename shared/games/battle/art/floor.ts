import {
  box,
  disc,
  verticalGradient,
  fade,
  glow,
  line,
  outline,
  oval,
  horizontalGradient,
  shade,
  TILE,
  type RandomRange,
} from '#shared/print/paint/brush';
import type { Pen } from '#shared/print/paint/pen';
import type { Palette } from './palette';

function speckle(ctx: Pen, scatter: RandomRange, count: number): void {
  for (let speck = 0; speck < count; speck++) {
    const colour = speck % 2 ? '#ffffff14' : '#00000016';
    disc(ctx, scatter(4, 96), scatter(4, 96), scatter(0.5, 1.7), colour);
  }
}

function mottle(ctx: Pen, scatter: RandomRange, strength: number): void {
  for (let blot = 0; blot < 6; blot++) {
    const colour = blot % 2 ? '#ffffff' : '#000000';
    glow(ctx, scatter(15, 85), scatter(15, 85), scatter(16, 36), colour, strength);
  }
}

function paved(ctx: Pen, palette: Palette, scatter: RandomRange, tone: string): void {
  box(ctx, [1.5, 1.5, 97, 97], shade(tone, -0.2), 6);
  box(ctx, [1.5, 1.5, 97, 94], shade(tone, 0.16), 6);
  box(ctx, [2.5, 3.2, 95.5, 92.3], tone, 5);
  mottle(ctx, scatter, 0.07);
  speckle(ctx, scatter, 46);
  const wear = scatter(0, 1);
  if (wear < 0.3) {
    const x = scatter(20, 80);
    const crack = [
      x,
      3,
      x + scatter(-9, 9),
      16,
      x + scatter(-12, 12),
      26,
      x + scatter(-20, 20),
      40,
    ];
    ctx.save();
    if (wear < 0.15) {
      ctx.translate(TILE, 0);
      ctx.rotate(Math.PI / 2);
    }
    line(ctx, crack, fade(palette.grout, 0.55), 1.3);
    ctx.restore();
  } else if (wear < 0.55) {
    const [x, y] = [wear < 0.42 ? 12 : 86, scatter(0, 1) < 0.5 ? 12 : 86];
    glow(ctx, x, y, 17, palette.accent, 0.22);
    for (let fleck = 0; fleck < 10; fleck++) {
      disc(ctx, x + scatter(-9, 9), y + scatter(-9, 9), scatter(0.7, 2), fade(palette.accent, 0.5));
    }
  }
}

function turf(ctx: Pen, palette: Palette, scatter: RandomRange, tone: string): void {
  box(ctx, [1, 1, 98, 98], tone, 7);
  mottle(ctx, scatter, 0.08);
  speckle(ctx, scatter, 30);
  for (let tuft = 0; tuft < 11; tuft++) {
    const [x, y] = [scatter(8, 92), scatter(12, 94)];
    const colour = shade(tone, tuft % 2 ? 0.16 : -0.16);
    line(ctx, [x - 3, y - 5, x - 1, y, x, y - 7, x + 1, y, x + 4, y - 4], colour, 1.2);
  }
  if (scatter(0, 1) < 0.3) {
    const [x, y] = [scatter(18, 82), scatter(18, 82)];
    for (let bloom = 0; bloom < 3; bloom++) {
      disc(ctx, x + scatter(-9, 9), y + scatter(-9, 9), 1.7, fade(palette.accent, 0.85));
    }
  }
}

function snow(ctx: Pen, palette: Palette, scatter: RandomRange, tone: string): void {
  box(ctx, [1, 1, 98, 98], tone, 8);
  mottle(ctx, scatter, 0.05);
  for (let drift = 0; drift < 3; drift++) {
    const [x, y] = [scatter(22, 78), scatter(18, 86)];
    oval(ctx, x, y - 2, 17, 4, fade(palette.accent, 0.2));
    ctx.beginPath();
    ctx.moveTo(x - 16, y);
    ctx.quadraticCurveTo(x, y + 6, x + 16, y - 1);
    outline(ctx, fade(palette.grout, 0.35), 1.4);
  }
  for (let flake = 0; flake < 14; flake++) {
    disc(ctx, scatter(5, 95), scatter(5, 95), scatter(0.5, 1.2), fade(palette.accent, 0.8));
  }
}

const SURFACES = { paved, turf, snow };

export function paintFloor(ctx: Pen, palette: Palette, scatter: RandomRange, dark: boolean): void {
  box(ctx, [0, 0, TILE, TILE], palette.grout);
  const tone = shade(palette.floor, scatter(-0.025, 0.025) + (dark ? -0.04 : 0.02));
  SURFACES[palette.surface](ctx, palette, scatter, tone);
}

/** A dark line and a light one, so that it shows on any picture. */
export function paintGrid(ctx: Pen): void {
  box(ctx, [0, TILE - 2, TILE, 2], '#00000059');
  box(ctx, [TILE - 2, 0, 2, TILE - 2], '#00000059');
  box(ctx, [0, 0, TILE, 2], '#ffffff30');
  box(ctx, [0, 2, 2, TILE - 2], '#ffffff30');
}

/** The light comes from the top left. */
export function paintWallShadows(ctx: Pen, walls: { north: boolean; west: boolean }): void {
  if (walls.north)
    box(ctx, [0, 0, TILE, 26], verticalGradient(ctx, 0, 26, '#00000070', '#00000000'));
  if (walls.west)
    box(ctx, [0, 0, 20, TILE], horizontalGradient(ctx, 0, 20, '#00000058', '#00000000'));
}
