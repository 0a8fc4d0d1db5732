import {
  box,
  circle,
  disc,
  verticalGradient,
  fade,
  glow,
  line,
  outline,
  oval,
  polygon,
  shade,
  TILE,
} from '#shared/print/paint/brush';
import { fillPatch, tracePatch, type TileContext } from './site';

// Terrain that lies in the ground and flows from tile to tile.

export function deepWater(site: TileContext): void {
  const { ctx, palette, scatter } = site;
  fillPatch(site, { inset: 4, radius: 22, colour: palette.water }, () => {
    glow(ctx, 50, 55, 46, '#000000', 0.18);
    for (const y of [28, 52, 76]) {
      const x = scatter(14, 46);
      ctx.beginPath();
      ctx.moveTo(x, y);
      ctx.quadraticCurveTo(x + 10, y + 8, x + 20, y);
      ctx.quadraticCurveTo(x + 30, y + 8, x + 40, y);
      outline(ctx, fade(shade(palette.water, 0.6), 0.7), 2.4);
    }
    tracePatch(site, 4, 22);
    outline(ctx, fade(shade(palette.water, 0.45), 0.55), 12);
    if (!site.joins.north)
      box(ctx, [0, 0, TILE, 22], verticalGradient(ctx, 4, 22, '#000000a0', '#00000000'));
  });
  outline(ctx, shade(palette.grout, -0.3), 2.5);
}

export function ice(site: TileContext): void {
  const { ctx, scatter } = site;
  fillPatch(site, { inset: 3, radius: 16, colour: '#6fcbdc' }, () => {
    glow(ctx, scatter(35, 65), scatter(35, 65), 40, '#e6fbff', 0.5);
    const x = scatter(0, 26);
    polygon(ctx, [x + 8, 84, x + 50, 16, x + 63, 16, x + 21, 84], '#ffffff55');
    polygon(ctx, [x + 29, 80, x + 66, 20, x + 70, 20, x + 33, 80], '#ffffff66');
    const [cx, cy] = [scatter(25, 75), scatter(25, 75)];
    for (let crack = 0; crack < 3; crack++) {
      const [dx, dy] = [scatter(-24, 24), scatter(-24, 24)];
      line(ctx, [cx, cy, cx + dx / 2 + 3, cy + dy / 2, cx + dx, cy + dy], '#3f8db488', 1.1);
    }
    ctx.strokeStyle = '#3f8db455';
    ctx.beginPath();
    ctx.roundRect(0, 0, TILE, TILE, 0);
    ctx.stroke();
  });
  outline(ctx, '#f0fcff', 2.5);
}

export function pit(site: TileContext): void {
  const { ctx, palette, scatter, joins } = site;
  fillPatch(site, { inset: 5, radius: 12, colour: palette.abyss }, () => {
    if (palette.aloft) {
      const [x, y] = [scatter(38, 62), scatter(66, 78)];
      for (const [dx, radius] of [
        [-20, 9],
        [-7, 14],
        [9, 12],
        [22, 8],
      ] as const) {
        disc(
          ctx,
          x + dx,
          y - radius,
          radius,
          verticalGradient(ctx, y - 28, y, '#ffffff', '#c9dcf3'),
        );
      }
    } else glow(ctx, scatter(35, 65), 65, 34, palette.wall, 0.12);
    if (!joins.north) {
      const face = verticalGradient(
        ctx,
        5,
        58,
        shade(palette.rock, -0.25),
        shade(palette.rock, -0.65),
        fade(palette.abyss, 0),
      );
      box(ctx, [0, 0, TILE, 58], face);
      for (let x = 8; x < TILE; x += 15) {
        line(
          ctx,
          [x, 5, x + scatter(-3, 3), 20, x + scatter(-4, 4), scatter(28, 46)],
          '#00000055',
          2,
        );
      }
    }
    tracePatch(site, 5, 12);
    outline(ctx, '#00000055', 12);
  });
  outline(ctx, shade(palette.floor, 0.25), 2.5);
}

function burningOil(site: TileContext): void {
  const { ctx, icon, scatter } = site;
  fillPatch(site, { inset: 8, radius: 30, colour: '#1d130ecc' }, () => {
    glow(ctx, 50, 55, 48, '#ff7a1a', 0.7);
  });
  for (const [x, y] of [
    [30, 36],
    [70, 44],
    [46, 68],
  ] as const) {
    const size = scatter(32, 42);
    icon('flame', x, y, size, '#ff7a1a');
    icon('flame', x, y + size / 5, size * 0.55, '#ffe066');
  }
}

export function harmfulGround(site: TileContext): void {
  if (site.piece.fleeting) {
    burningOil(site);
    return;
  }
  const { ctx, palette, scatter } = site;
  const [deep, bright] = palette.hazard;
  tracePatch(site, 5, 24);
  outline(ctx, fade(bright, 0.25), 10);
  fillPatch(site, { inset: 5, radius: 24, colour: deep }, () => {
    for (let pool = 0; pool < 5; pool++) {
      glow(ctx, scatter(26, 74), scatter(26, 74), scatter(18, 28), bright, 0.75);
    }
    for (let crust = 0; crust < 4; crust++) {
      const [x, y] = [
        (crust % 2) * 52 + scatter(16, 32),
        Math.floor(crust / 2) * 52 + scatter(14, 32),
      ];
      const size = scatter(5, 12);
      polygon(
        ctx,
        [
          x - size,
          y,
          x - size / 3,
          y - size * 0.7,
          x + size,
          y - size / 3,
          x + size / 2,
          y + size * 0.6,
          x - size / 2,
          y + size * 0.6,
        ],
        shade(deep, -0.6),
      );
      outline(ctx, fade(bright, 0.5), 1.2);
    }
    for (let bubble = 0; bubble < 3; bubble++) {
      circle(ctx, scatter(20, 80), scatter(20, 80), scatter(2, 4), shade(bright, 0.5), 1.2);
    }
  });
  outline(ctx, shade(deep, -0.7), 3.5);
}

export function spring({ ctx, palette }: TileContext): void {
  glow(ctx, 50, 50, 50, '#7dffc4', 0.55);
  oval(ctx, 50, 54, 37, 35, '#00000044');
  disc(ctx, 50, 50, 36, shade(palette.rock, 0.3));
  outline(ctx, shade(palette.rock, -0.45), 2);
  disc(ctx, 50, 50, 28, verticalGradient(ctx, 22, 78, '#14806a', '#55e3b4'));
  outline(ctx, shade(palette.rock, -0.35), 2);
  circle(ctx, 50, 50, 22, '#d9fff055', 1.5);
  box(ctx, [45, 35, 10, 30], '#f2fff9', 3);
  box(ctx, [35, 45, 30, 10], '#f2fff9', 3);
}
