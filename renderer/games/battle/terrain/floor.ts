import {
  box,
  disc,
  downward,
  fade,
  glow,
  line,
  outline,
  oval,
  rightward,
  shade,
  TILE,
  type Pen,
  type Scatter,
} from '#renderer/board/paint/brush';
import type { Palette } from './palette';

function speckle(pen: Pen, scatter: Scatter, count: number): void {
  for (let speck = 0; speck < count; speck++) {
    const colour = speck % 2 ? '#ffffff14' : '#00000016';
    disc(pen, scatter(4, 96), scatter(4, 96), scatter(0.5, 1.7), colour);
  }
}

function mottle(pen: Pen, scatter: Scatter, strength: number): void {
  for (let blot = 0; blot < 6; blot++) {
    const colour = blot % 2 ? '#ffffff' : '#000000';
    glow(pen, scatter(15, 85), scatter(15, 85), scatter(16, 36), colour, strength);
  }
}

function paved(pen: Pen, palette: Palette, scatter: Scatter, tone: string): void {
  box(pen, [1.5, 1.5, 97, 97], shade(tone, -0.2), 6);
  box(pen, [1.5, 1.5, 97, 94], shade(tone, 0.16), 6);
  box(pen, [2.5, 3.2, 95.5, 92.3], tone, 5);
  mottle(pen, scatter, 0.07);
  speckle(pen, scatter, 46);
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
    pen.save();
    if (wear < 0.15) pen.transform(0, 1, -1, 0, TILE, 0);
    line(pen, crack, fade(palette.grout, 0.55), 1.3);
    pen.restore();
  } else if (wear < 0.55) {
    const [x, y] = [wear < 0.42 ? 12 : 86, scatter(0, 1) < 0.5 ? 12 : 86];
    glow(pen, x, y, 17, palette.accent, 0.22);
    for (let fleck = 0; fleck < 10; fleck++) {
      disc(pen, x + scatter(-9, 9), y + scatter(-9, 9), scatter(0.7, 2), fade(palette.accent, 0.5));
    }
  }
}

function turf(pen: Pen, palette: Palette, scatter: Scatter, tone: string): void {
  box(pen, [1, 1, 98, 98], tone, 7);
  mottle(pen, scatter, 0.08);
  speckle(pen, scatter, 30);
  for (let tuft = 0; tuft < 11; tuft++) {
    const [x, y] = [scatter(8, 92), scatter(12, 94)];
    const colour = shade(tone, tuft % 2 ? 0.16 : -0.16);
    line(pen, [x - 3, y - 5, x - 1, y, x, y - 7, x + 1, y, x + 4, y - 4], colour, 1.2);
  }
  if (scatter(0, 1) < 0.3) {
    const [x, y] = [scatter(18, 82), scatter(18, 82)];
    for (let bloom = 0; bloom < 3; bloom++) {
      disc(pen, x + scatter(-9, 9), y + scatter(-9, 9), 1.7, fade(palette.accent, 0.85));
    }
  }
}

function snow(pen: Pen, palette: Palette, scatter: Scatter, tone: string): void {
  box(pen, [1, 1, 98, 98], tone, 8);
  mottle(pen, scatter, 0.05);
  for (let drift = 0; drift < 3; drift++) {
    const [x, y] = [scatter(22, 78), scatter(18, 86)];
    oval(pen, x, y - 2, 17, 4, fade(palette.accent, 0.2));
    pen.beginPath();
    pen.moveTo(x - 16, y);
    pen.quadraticCurveTo(x, y + 6, x + 16, y - 1);
    outline(pen, fade(palette.grout, 0.35), 1.4);
  }
  for (let flake = 0; flake < 14; flake++) {
    disc(pen, scatter(5, 95), scatter(5, 95), scatter(0.5, 1.2), fade(palette.accent, 0.8));
  }
}

const SURFACES = { paved, turf, snow };

export function paintFloor(pen: Pen, palette: Palette, scatter: Scatter, dark: boolean): void {
  box(pen, [0, 0, TILE, TILE], palette.grout);
  const tone = shade(palette.floor, scatter(-0.025, 0.025) + (dark ? -0.04 : 0.02));
  SURFACES[palette.surface](pen, palette, scatter, tone);
}

/** A dark line and a light one, so that it shows on any picture. */
export function paintGrid(pen: Pen): void {
  box(pen, [0, TILE - 2, TILE, 2], '#00000059');
  box(pen, [TILE - 2, 0, 2, TILE - 2], '#00000059');
  box(pen, [0, 0, TILE, 2], '#ffffff30');
  box(pen, [0, 2, 2, TILE - 2], '#ffffff30');
}

/** The light comes from the top left. */
export function paintWallShadows(pen: Pen, walls: { north: boolean; west: boolean }): void {
  if (walls.north) box(pen, [0, 0, TILE, 26], downward(pen, 0, 26, '#00000070', '#00000000'));
  if (walls.west) box(pen, [0, 0, 20, TILE], rightward(pen, 0, 20, '#00000058', '#00000000'));
}
