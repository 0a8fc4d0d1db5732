import {
  disc,
  verticalGradient,
  fade,
  glow,
  outline,
  oval,
  polygon,
  shade,
} from '#shared/print/paint/brush';
import { fillPatch, type TileContext } from './site';

// Terrain that is strewn over the ground or hangs above it.

function rock({ ctx, palette, scatter }: TileContext, x: number, y: number, size: number): void {
  const stone = shade(palette.rock, scatter(-0.12, 0.15));
  const [left, peak, right] = [scatter(0.3, 0.7), scatter(0.7, 1), scatter(0.2, 0.6)];
  const crest = [
    x - size,
    y + size * 0.2,
    x - size * left,
    y - size * 0.6,
    x + size * 0.2,
    y - size * peak,
    x + size * 0.9,
    y - size * right,
  ];
  oval(ctx, x + 2, y + size * 0.55, size * 1.15, size * 0.45, '#00000048');
  polygon(ctx, [...crest, x + size, y + size * 0.45, x, y + size * 0.75], shade(stone, -0.3));
  outline(ctx, shade(stone, -0.65), 1.4);
  polygon(ctx, [...crest, x + size * 0.1, y + size * 0.15], shade(stone, 0.2));
}

export function rubble(site: TileContext): void {
  const { ctx, palette, scatter } = site;
  fillPatch(
    site,
    { inset: 6, radius: 26, colour: palette.surface === 'turf' ? '#4a351c88' : '#2a20182e' },
    () => {
      for (let grit = 0; grit < 22; grit++) {
        disc(
          ctx,
          scatter(6, 94),
          scatter(6, 94),
          scatter(1, 2.4),
          shade(palette.rock, scatter(-0.5, 0.3)),
        );
      }
    },
  );
  for (const [x, y] of [
    [26, 24],
    [70, 26],
    [48, 50],
    [22, 72],
    [76, 72],
  ] as const) {
    rock(site, x + scatter(-6, 6), y + scatter(-5, 5), scatter(7, 13));
  }
}

export function boulders(site: TileContext): void {
  rock(site, 36, 38, 28);
  rock(site, 68, 56, 26);
  rock(site, 32, 73, 21);
}

function tallGrass({ ctx, palette, scatter }: TileContext): void {
  glow(ctx, 50, 54, 50, '#10240c', 0.5);
  for (const y of [40, 58, 77, 96]) {
    for (let x = 10; x < 95; x += 8) {
      const [root, lean, height] = [x + scatter(-3, 3), scatter(-9, 9), scatter(22, 36)];
      ctx.beginPath();
      ctx.moveTo(root - 3, y);
      ctx.quadraticCurveTo(root - 2, y - height * 0.6, root + lean, y - height);
      ctx.quadraticCurveTo(root + 3, y - height * 0.5, root + 3, y);
      ctx.fillStyle = verticalGradient(
        ctx,
        y - height,
        y,
        shade(palette.floor, scatter(0.25, 0.5)),
        shade(palette.grout, -0.35),
      );
      ctx.fill();
    }
  }
}

function billows({ ctx, scatter }: TileContext, colour: string, opacity: number): void {
  glow(ctx, 50, 52, 52, colour, opacity);
  for (const [x, y] of [
    [32, 32],
    [66, 30],
    [24, 58],
    [76, 58],
    [50, 48],
    [40, 73],
    [63, 74],
  ] as const) {
    const radius = scatter(16, 22);
    const puff = verticalGradient(
      ctx,
      y - radius,
      y + radius,
      fade(shade(colour, 0.35), opacity),
      fade(shade(colour, -0.25), opacity * 0.7),
    );
    disc(ctx, x + scatter(-3, 3), y + scatter(-3, 3), radius, puff);
  }
}

export function haze(site: TileContext): void {
  if (site.palette.surface === 'turf' && !site.piece.fleeting) tallGrass(site);
  else billows(site, site.palette.surface === 'snow' ? '#a3abb8' : '#d3d6dc', 0.62);
}

/** Blocks sight, but not the way. */
export function murk(site: TileContext): void {
  billows(site, '#2b2638', 0.95);
  site.icon('sight-disabled', 50, 52, 40, '#d8d0ea');
}
