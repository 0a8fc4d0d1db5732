import type { Point } from '#shared/tabletop/grid';
import { centreTile, type LineTone, type Mark, type PinTone, type ZoneTone } from '../scene';
import {
  box,
  circle,
  disc,
  drawText,
  fade,
  glyph,
  line,
  outline,
  polygon,
  TILE,
  type Context2D,
} from './brush';
import { paintToken } from './token';

interface ZoneStyle {
  colour: string;
  fill: number;
  edge: string;
  faint?: boolean;
  /** Stripe width. Danger is striped so that colour is not its only sign. */
  stripes?: number;
  /** A small mark on each tile, which leaves the terrain visible. */
  each?: 'frame' | 'dot';
}

const ZONES: Record<ZoneTone, ZoneStyle> = {
  near: { colour: '#1f8fff', fill: 0.13, edge: '#a8dcff', each: 'frame' },
  far: { colour: '#8fd0ff', fill: 0.05, edge: '#dff1ff', faint: true, each: 'dot' },
  aim: { colour: '#ffb020', fill: 0.08, edge: '#ffe3a1', each: 'frame' },
  area: { colour: '#ff8a1f', fill: 0.45, edge: '#ffd9a1' },
  reach: { colour: '#ff4d3d', fill: 0.2, edge: '#ff9d8f', faint: true },
  threat: { colour: '#ff2e1f', fill: 0.32, edge: '#ffb3a8', stripes: 7 },
  doom: { colour: '#e0140a', fill: 0.16, edge: '#ff5544', stripes: 8 },
  arc: { colour: '#fff3c4', fill: 0.1, edge: '#fff3c4' },
  goal: { colour: '#35d97a', fill: 0.2, edge: '#7dffb0' },
};

const LINES: Record<LineTone, { colour: string; dash: number[] }> = {
  near: { colour: '#ffffff', dash: [] },
  far: { colour: '#ffe08a', dash: [] },
  forced: { colour: '#9cf0ff', dash: [10, 16] },
  hostile: { colour: '#ff7a66', dash: [] },
  shot: { colour: '#ffd27a', dash: [1, 17] },
  blocked: { colour: '#ff5544', dash: [1, 17] },
};

const PINS: Record<PinTone, { offset: Point; back: string; ink: string; scale?: number }> = {
  treasure: { offset: [0, 0], back: '#f0c860', ink: '#2a1c08', scale: 1.7 },
  item: { offset: [-28, 26], back: '#f0c860', ink: '#2a1c08' },
  hazard: { offset: [28, -28], back: '#d42a1a', ink: '#ffffff' },
  goal: { offset: [0, 0], back: '#7dffb0', ink: '#0c3520', scale: 1.9 },
  waypoint: { offset: [0, 0], back: '#ffffff', ink: '#14395e' },
};

export function middleOf(tile: Point): Point {
  return [(tile[0] + 0.5) * TILE, (tile[1] + 0.5) * TILE];
}

function paintZone(ctx: Context2D, tiles: readonly Point[], style: ZoneStyle): void {
  const members = new Set(tiles.map((tile) => tile.join()));
  const [inside, border, pattern, frames] = [
    new Path2D(),
    new Path2D(),
    new Path2D(),
    new Path2D(),
  ];
  for (const [column, row] of tiles) {
    const [x, y] = [column * TILE, row * TILE];
    inside.rect(x, y, TILE, TILE);
    const edge = (dx: number, dy: number, from: Point, to: Point): void => {
      if (members.has([column + dx, row + dy].join())) return;
      border.moveTo(x + from[0] * TILE, y + from[1] * TILE);
      border.lineTo(x + to[0] * TILE, y + to[1] * TILE);
    };
    edge(0, -1, [0, 0], [1, 0]);
    edge(1, 0, [1, 0], [1, 1]);
    edge(0, 1, [0, 1], [1, 1]);
    edge(-1, 0, [0, 0], [0, 1]);
    for (let at = 0; style.stripes && at < TILE; at += TILE / 3) {
      pattern.moveTo(x + at, y);
      pattern.lineTo(x, y + at);
      pattern.moveTo(x + TILE, y + at);
      pattern.lineTo(x + at, y + TILE);
    }
    if (style.each === 'frame') frames.roundRect(x + 8, y + 8, TILE - 16, TILE - 16, 10);
    if (style.each === 'dot') {
      disc(ctx, x + TILE / 2, y + TILE / 2, 6, style.edge);
      outline(ctx, '#1c5f9c', 2.5);
    }
  }
  ctx.fillStyle = fade(style.colour, style.fill);
  ctx.fill(inside);
  ctx.lineCap = 'butt';
  ctx.lineWidth = style.stripes ?? 0;
  ctx.strokeStyle = fade(style.colour, 0.42);
  ctx.stroke(pattern);
  ctx.lineCap = 'round';
  const stroke = (path: Path2D, colour: string, width: number): void => {
    ctx.strokeStyle = colour;
    ctx.lineWidth = width;
    ctx.stroke(path);
  };
  if (style.each === 'frame') {
    ctx.fill(frames);
    stroke(frames, fade(style.colour, 0.6), 10);
    stroke(frames, style.edge, 2.5);
  } else if (style.faint) stroke(border, fade(style.edge, 0.7), 2.5);
  else {
    stroke(border, '#00000055', 8);
    stroke(border, style.edge, 4);
  }
}

/** From the rim of the token at its start to the rim of the one at its end. */
function paintArrow(ctx: Context2D, tiles: readonly Point[], tone: LineTone): void {
  const points = tiles.map(middleOf);
  const [last, end] = points.slice(-2);
  if (!last || !end) return;
  const angle = Math.atan2(end[1] - last[1], end[0] - last[0]);
  const tip = [end[0] - Math.cos(angle) * 44, end[1] - Math.sin(angle) * 44] as const;
  const { colour, dash } = LINES[tone];
  const shaft = [...points.slice(0, -1).flat(), ...tip];
  ctx.setLineDash(dash);
  line(ctx, shaft, '#120d0ab0', 14);
  line(ctx, shaft, colour, 8);
  ctx.setLineDash([]);
  ctx.translate(...tip);
  ctx.rotate(angle);
  polygon(ctx, [14, 0, -12, -15, -12, 15], colour);
  outline(ctx, '#120d0ab0', 3);
}

/** Four corner brackets around a tile. */
export function paintBrackets(ctx: Context2D, tile: Point, colour: string, reach = 47): void {
  const [x, y] = middleOf(tile);
  for (const [dx, dy] of [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ] as const) {
    const [cx, cy] = [x + dx * reach, y + dy * reach];
    const corner = [cx - dx * 20, cy, cx, cy, cx, cy - dy * 20];
    line(ctx, corner, '#120d0aaa', 10);
    line(ctx, corner, colour, 5.5);
  }
}

export function paintMark(ctx: Context2D, mark: Mark): void {
  ctx.save();
  switch (mark.kind) {
    case 'zone':
      paintZone(ctx, mark.tiles, ZONES[mark.tone]);
      break;
    case 'line':
      paintArrow(ctx, mark.points, mark.tone);
      break;
    case 'reticle':
      paintBrackets(
        ctx,
        centreTile(mark),
        mark.friendly ? '#7dffb0' : '#ffc247',
        ((mark.size ?? 1) * TILE) / 2 - 3,
      );
      break;
    case 'caption':
      ctx.translate(...middleOf(mark.at));
      box(ctx, [-40, 18, 80, 28], '#120d0ad0', 14);
      drawText(ctx, mark.text, 0, 32, 22, '#fff3c4');
      break;
    case 'ghost':
      ctx.translate(...middleOf(centreTile(mark.token)));
      if (!mark.token.size) ctx.scale(0.86, 0.86);
      ctx.globalAlpha = 0.55;
      paintToken(ctx, mark.token);
      break;
    case 'pin': {
      const { offset, back, ink, scale = 1 } = PINS[mark.tone];
      ctx.translate(...middleOf(mark.at));
      ctx.scale(scale, scale);
      disc(ctx, ...offset, 18, back);
      circle(ctx, ...offset, 18, '#120d0a', 2.5);
      glyph(ctx, mark.icon, ...offset, 25, ink);
    }
  }
  ctx.restore();
}
