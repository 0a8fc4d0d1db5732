import { SIDES } from '../schema';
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
  horizontalGradient,
  shade,
  TILE,
} from '#shared/print/paint/brush';
import type { TileContext } from './site';

// Terrain that was built: it stands on the ground and shows its height.

function pillar({ ctx, palette }: TileContext): void {
  const stone = shade(palette.wall, 0.12);
  oval(ctx, 56, 78, 43, 21, '#00000055');
  box(ctx, [9, 62, 82, 32], shade(stone, -0.4), 7);
  outline(ctx, shade(stone, -0.7), 2);
  box(ctx, [9, 50, 82, 35], shade(stone, -0.05), 7);
  const shaft = horizontalGradient(
    ctx,
    20,
    80,
    shade(stone, -0.1),
    shade(stone, 0.2),
    shade(stone, -0.25),
    shade(stone, -0.55),
  );
  box(ctx, [20, 24, 60, 56], shaft, [0, 0, 18, 18]);
  outline(ctx, shade(stone, -0.65), 1.5);
  for (const x of [31, 44, 57, 70]) line(ctx, [x, 36, x, 74], '#00000030', 2.5);
  oval(ctx, 50, 30, 37, 20, shade(stone, -0.4));
  outline(ctx, shade(stone, -0.7), 2);
  oval(ctx, 50, 23, 37, 20, verticalGradient(ctx, 3, 43, shade(stone, 0.42), shade(stone, 0.12)));
  outline(ctx, shade(stone, -0.55), 1.5);
  oval(ctx, 50, 23, 24, 12, '#00000018');
}

function tree({ ctx, palette, scatter }: TileContext): void {
  const leaf = shade(palette.grout, -0.3);
  oval(ctx, 55, 82, 40, 16, '#00000055');
  polygon(ctx, [41, 55, 59, 55, 60, 82, 70, 93, 30, 93, 40, 82], '#4a3322');
  const crown = [
    [27, 50],
    [73, 50],
    [50, 55],
    [32, 29],
    [68, 29],
    [50, 24],
  ] as const;
  for (const [x, y] of crown) disc(ctx, x, y, 24, shade(leaf, -0.5));
  for (const [x, y] of crown) {
    disc(
      ctx,
      x,
      y - 1,
      21.5,
      verticalGradient(ctx, y - 22, y + 22, shade(leaf, 0.14), shade(leaf, -0.25)),
    );
  }
  for (let sprig = 0; sprig < 16; sprig++) {
    oval(ctx, scatter(20, 76), scatter(12, 56), 3.6, 2.2, fade(shade(palette.floor, 0.1), 0.55));
  }
}

export function column(site: TileContext): void {
  (site.palette.surface === 'turf' ? tree : pillar)(site);
}

const WALL_TOP = 64;

export function wall(site: TileContext): void {
  if (site.palette.surface !== 'turf') {
    masonry(site);
    return;
  }
  box(site.ctx, [0, 0, TILE, TILE], shade(site.palette.grout, -0.62));
  tree(site);
}

function masonry({ ctx, palette, scatter, joins }: TileContext): void {
  const top = joins.south ? TILE : WALL_TOP;
  const dark = shade(palette.wall, -0.7);
  box(ctx, [0, 0, TILE, TILE], shade(palette.wall, -0.45));
  for (let y = 0; y < top; y += top / 2) {
    const seam = scatter(32, 68);
    for (const [x, width] of [
      [0, seam],
      [seam, TILE - seam],
    ] as const) {
      const stone = shade(palette.wall, scatter(-0.05, 0.1));
      box(ctx, [x + 1, y + 1, width - 2, top / 2 - 2], shade(stone, 0.2), 4);
      box(ctx, [x + 2, y + 3.5, width - 3, top / 2 - 4.5], stone, 4);
      glow(ctx, x + scatter(8, width - 8), y + top / 4, 14, '#000000', 0.1);
    }
  }
  if (!joins.south) {
    box(ctx, [0, top, TILE, TILE - top], dark);
    for (let row = 0; row < 3; row++) {
      for (let x = row % 2 ? -16.6 : 0; x < TILE; x += 33.3) {
        box(
          ctx,
          [x + 1, top + 1 + row * 12, 31.3, 10],
          shade(palette.wall, -0.34 - row * 0.08 + scatter(-0.04, 0.04)),
          2,
        );
      }
    }
    line(ctx, [0, top, TILE, top], shade(palette.wall, 0.35), 2);
  }
  if (!joins.north) line(ctx, [0, 0, TILE, 0], dark, 4);
  if (!joins.west) line(ctx, [0, 0, 0, TILE], dark, 4);
  if (!joins.east) line(ctx, [TILE, 0, TILE, TILE], dark, 4);
}

export function platform({ ctx, joins }: TileContext): void {
  const left = joins.west ? -10 : 3;
  const width = (joins.east ? TILE + 10 : 96) - left;
  const top = joins.north ? -10 : 2;
  const bottom = joins.south ? TILE + 10 : 80;
  const deck = '#e3c98f';
  box(ctx, [left + 3, top + 6, width + 2, bottom - top + 14], '#00000055', 7);
  box(ctx, [left, top, width, bottom - top + 17], shade(deck, -0.5), 6);
  outline(ctx, shade(deck, -0.72), 2);
  for (const x of [25, 50, 75]) line(ctx, [x, bottom, x, bottom + 16], '#00000044', 1.5);
  box(ctx, [left, top, width, bottom - top], deck, 6);
  outline(ctx, shade(deck, 0.35), 2);
  box(ctx, [12, 11, 76, 60], '#00000010', 4);
  outline(ctx, '#00000022', 1.5);
  for (const y of [36, 51]) line(ctx, [35, y + 5, 50, y - 8, 65, y + 5], shade(deck, -0.35), 5);
}

function crate({ ctx }: TileContext, x: number, y: number, side: number): void {
  box(ctx, [x + 3, y + 6, side + 2, side + 5], '#00000050', 4);
  box(ctx, [x, y, side, side + 8], '#5e3d1e', 3);
  outline(ctx, '#2e1c0c', 2);
  box(ctx, [x + 1, y + 1, side - 2, side - 2], '#bd8a4d', 2);
  box(ctx, [x + 5, y + 5, side - 10, side - 10], '#8f6232');
  line(ctx, [x + 6, y + 6, x + side - 6, y + side - 6], '#bd8a4d', 4);
  line(ctx, [x + side - 6, y + 6, x + 6, y + side - 6], '#cf9c5c', 4);
}

export function crates(site: TileContext): void {
  crate(site, 6, 24, 34);
  crate(site, 58, 42, 35);
  crate(site, 20, 57, 30);
  site.icon('shield', 77, 22, 29, '#1c140c');
  site.icon('shield', 77, 21, 23, '#f1e4c8');
}

export function battlement({ ctx, icon, palette, piece }: TileContext): void {
  const stone = shade(palette.rock, 0.3);
  ctx.save();
  ctx.translate(50, 50);
  ctx.rotate((SIDES.findIndex((side) => side === (piece.facing ?? 'north')) * Math.PI) / 2);
  ctx.translate(-50, -50);
  box(ctx, [3, 20, 94, 50], verticalGradient(ctx, 20, 70, '#00000066', '#00000000'));
  for (const x of [2, 84]) {
    box(ctx, [x, 10, 14, 38], shade(stone, -0.25), 3);
    outline(ctx, shade(stone, -0.75), 2);
  }
  box(ctx, [2, 6, 96, 21], shade(stone, -0.25), 3);
  outline(ctx, shade(stone, -0.75), 2);
  for (const x of [2, 38, 74]) {
    box(ctx, [x, 1.5, 24, 20], stone, 3);
    outline(ctx, shade(stone, -0.7), 2);
  }
  ctx.restore();
  icon('shield', 50, 52, 38, '#1c140c');
  icon('shield', 50, 51, 31, '#f1e4c8');
}

export function gateposts({ ctx, palette }: TileContext): void {
  const stone = shade(palette.rock, 0.2);
  for (const [x, y] of [
    [3, 3],
    [77, 3],
    [3, 72],
    [77, 72],
  ] as const) {
    box(ctx, [x, y, 20, 25], shade(stone, -0.45), 4);
    outline(ctx, shade(stone, -0.75), 2);
    box(ctx, [x + 1, y + 1, 18, 16], stone, 3);
  }
  for (const side of [-1, 1]) {
    polygon(ctx, [50 + side * 6, 50, 50 + side * 26, 35, 50 + side * 26, 65], '#f1e4c8cc');
    outline(ctx, '#1c140c99', 2);
  }
}

const TRAPS = new Map<string | undefined, readonly [icon: string, colour: string]>([
  ['stun', ['knocked-out-stars', '#ffe066']],
  ['slow', ['spider-web', '#a8dcff']],
]);

export function trap({ ctx, icon, piece }: TileContext): void {
  const [name, colour] = TRAPS.get(piece.effect) ?? [piece.icon ?? 'wolf-trap', '#ff5a48'];
  box(ctx, [13, 15, 74, 74], '#00000055', 9);
  box(
    ctx,
    [14, 13, 72, 72],
    verticalGradient(ctx, 13, 85, shade(colour, -0.5), shade(colour, -0.7)),
    8,
  );
  ctx.setLineDash([9, 8]);
  outline(ctx, colour, 3);
  ctx.setLineDash([]);
  icon(name, 50, 49, 56, shade(colour, 0.55));
}

const SHRINES = new Map<string | undefined, readonly [icon: string, light: string]>([
  ['might', ['biceps', '#ff9d7a']],
  ['ward', ['checked-shield', '#7fc8ff']],
  ['cleanse', ['droplets', '#a5f58f']],
]);

export function shrine({ ctx, icon, palette, piece }: TileContext): void {
  const [name, light] = SHRINES.get(piece.effect) ?? [piece.icon ?? 'star-altar', '#ffd766'];
  glow(ctx, 50, 50, 50, light, 0.8);
  polygon(ctx, [50, 9, 94, 53, 50, 97, 6, 53], shade(palette.rock, -0.55));
  polygon(ctx, [50, 5, 94, 49, 50, 92, 6, 49], shade(palette.rock, 0.3));
  outline(ctx, shade(palette.rock, -0.55), 2);
  disc(ctx, 50, 49, 28, '#231b33');
  circle(ctx, 50, 49, 28, light, 2.5);
  glow(ctx, 50, 49, 26, light, 0.35);
  icon(name, 50, 49, 40, shade(light, 0.3));
}

/** For terrain that a designer added. */
export function emblem({ ctx, icon, piece }: TileContext): void {
  box(ctx, [14, 14, 72, 72], '#1c1712a8', 16);
  outline(ctx, '#f1e4c877', 2);
  icon(piece.icon ?? 'stone-block', 50, 50, 54, '#f1e4c8');
}
