import { standsAlone, variantAt } from '#shared/print/paint/tile-look';
import type { Point, Size } from '#shared/tabletop/grid';
import { tileUnder, type Camera } from './camera';
import { blankCanvas, TILE, type Context2D } from './paint/brush';
import { drawBackdrop, drawLamplight, drawRim } from './paint/surround';
import { changedTiles, type BoardGround, type BoardPiece } from './scene';

/** The side of a chunk, in tiles. */
const CHUNK = 8;
/** The tile sizes, in pixels, at which the ground is cached. */
const RESOLUTIONS = [4, 8, 16, 32, 48, 64, 96, 128, 192, 256];
/** Below this tile size, texture and joined edges are invisible, so tiles share one picture. */
const DETAILED = 16;
const MOST_SPRITES = 1500;
/** With more changed chunks than this, drawing everything is quicker. */
const MOST_PATCHES = 32;
/**
 * A change affects tiles two away: it decides whether neighbours stand alone, and theirs join them.
 */
const INFLUENCE: readonly Point[] = [
  [-2, -2],
  [2, -2],
  [-2, 2],
  [2, 2],
];

type Box = [x: number, y: number, width: number, height: number];

interface Look {
  key: number;
  layers: BoardPiece[];
}

const BARE: Look = { key: 0, layers: [] };

/** Paints only the chunks in view, and after a change only those that hold a changed tile. */
export class GroundPainter {
  private ground: BoardGround | null = null;
  /** The look of each stack next to the same terrain (`joined`), and isolated (`alone`). */
  private joined: Look[] = [];
  private alone: Look[] = [];
  private resolution = 0;
  private readonly known = new Map<string, Look>([['[]', BARE]]);
  private readonly sprites = new Map<string, HTMLCanvasElement>();
  private chunks = new Map<number, HTMLCanvasElement>();
  /** The chunks that have changed since the canvas showed `shown`. */
  private readonly stale = new Map<number, Point>();
  private shown = '';

  update(ground: BoardGround): void {
    const before = this.ground;
    this.ground = ground;
    this.joined = ground.stacks.map((stack) => this.lookOf(ground.theme.layersOf(stack)));
    this.alone = this.joined.map(({ layers }) => this.lookOf(ground.theme.standingAlone(layers)));
    const { width, height, theme, backdrop } = ground;
    if (
      before?.width !== width ||
      before.height !== height ||
      before.theme !== theme ||
      before.backdrop?.image !== backdrop?.image
    ) {
      this.forget();
      return;
    }
    for (const [x, y] of changedTiles(before, ground)) {
      for (const [dx, dy] of INFLUENCE) {
        const chunk = [Math.floor((x + dx) / CHUNK), Math.floor((y + dy) / CHUNK)] as const;
        this.stale.set(chunkKey(...chunk), chunk);
      }
    }
    for (const key of this.stale.keys()) this.chunks.delete(key);
  }

  /** `ctx` is in viewport pixels, and its canvas still holds the previous drawing. */
  draw(ctx: Context2D, camera: Camera, viewport: Size): void {
    const { ground } = this;
    if (!ground) return;
    const density = ctx.getTransform().a;
    const needed = camera.tile * density;
    const resolution = RESOLUTIONS.find((size) => size >= needed) ?? Math.max(...RESOLUTIONS);
    if (resolution !== this.resolution) this.forget();
    this.resolution = resolution;

    const view = JSON.stringify([camera, viewport, ground.backdrop]);
    if (view === this.shown && this.stale.size > 0 && this.stale.size <= MOST_PATCHES) {
      // Snap to device pixels, or the edge of a patch would show.
      const snap = (at: number): number => Math.round(at * density) / density;
      for (const [column, row] of this.stale.values()) {
        const [x, y, width, height] = placeOfChunk(camera, column, row);
        const [left, top] = [snap(x), snap(y)];
        this.drawPart(ctx, ground, camera, [
          left,
          top,
          snap(x + width) - left,
          snap(y + height) - top,
        ]);
      }
    } else {
      const inView = this.drawPart(ctx, ground, camera, [0, 0, viewport.width, viewport.height]);
      this.chunks = inView;
    }
    this.shown = view;
    this.stale.clear();
  }

  /** Returns the chunks that it drew. */
  private drawPart(
    ctx: Context2D,
    ground: BoardGround,
    camera: Camera,
    part: Box,
  ): Map<number, HTMLCanvasElement> {
    ctx.save();
    ctx.beginPath();
    ctx.rect(...part);
    ctx.clip();
    ctx.clearRect(...part);
    ctx.imageSmoothingQuality = 'high';
    drawRim(ctx, camera, ground);
    drawBackdrop(ctx, camera, ground);
    const [left, top] = tileUnder(camera, { x: part[0] - 1, y: part[1] - 1 });
    const [right, bottom] = tileUnder(camera, { x: part[0] + part[2], y: part[1] + part[3] });
    const [lastX, lastY] = [Math.min(right, ground.width - 1), Math.min(bottom, ground.height - 1)];
    const first = (tile: number): number => Math.floor(Math.max(tile, 0) / CHUNK);
    const drawn = new Map<number, HTMLCanvasElement>();
    for (let row = first(top); row * CHUNK <= lastY; row++) {
      for (let column = first(left); column * CHUNK <= lastX; column++) {
        const key = chunkKey(column, row);
        const chunk = this.chunks.get(key) ?? this.paintChunk(ground, column, row);
        this.chunks.set(key, chunk);
        drawn.set(key, chunk);
        ctx.drawImage(chunk, ...placeOfChunk(camera, column, row));
      }
    }
    if (!ground.backdrop) drawLamplight(ctx, camera, ground);
    ctx.restore();
    return drawn;
  }

  private lookAt(ground: BoardGround, x: number, y: number): Look {
    if (x < 0 || y < 0 || x >= ground.width || y >= ground.height) return BARE;
    const index = y * ground.width + x;
    return (standsAlone(ground, index) ? this.alone : this.joined)[ground.cells[index]!] ?? BARE;
  }

  private forget(): void {
    this.chunks.clear();
    this.sprites.clear();
    this.shown = '';
  }

  private lookOf(layers: BoardPiece[]): Look {
    const signature = JSON.stringify(layers);
    const look = this.known.get(signature) ?? { key: this.known.size, layers };
    this.known.set(signature, look);
    return look;
  }

  private paintChunk(ground: BoardGround, column: number, row: number): HTMLCanvasElement {
    const size = this.resolution;
    const ctx = blankCanvas(CHUNK * size, CHUNK * size);
    for (let y = row * CHUNK; y < Math.min((row + 1) * CHUNK, ground.height); y++) {
      for (let x = column * CHUNK; x < Math.min((column + 1) * CHUNK, ground.width); x++) {
        ctx.drawImage(this.sprite(ground, x, y), (x % CHUNK) * size, (y % CHUNK) * size);
      }
    }
    return ctx.canvas;
  }

  private sprite(ground: BoardGround, x: number, y: number): HTMLCanvasElement {
    const detailed = this.resolution >= DETAILED;
    const own = this.lookAt(ground, x, y);
    const beside = (dx: number, dy: number): Look =>
      detailed ? this.lookAt(ground, x + dx, y + dy) : own;
    const [north, east, south, west] = [beside(0, -1), beside(1, 0), beside(0, 1), beside(-1, 0)];
    const variant = variantAt(x, y, detailed);
    const key = [variant, own.key, north.key, east.key, south.key, west.key].join();
    const painted = this.sprites.get(key);
    if (painted) return painted;

    const ctx = blankCanvas(this.resolution, this.resolution);
    ctx.scale(this.resolution / TILE, this.resolution / TILE);
    const around = {
      north: north.layers,
      east: east.layers,
      south: south.layers,
      west: west.layers,
    };
    const floorless = ground.backdrop !== undefined;
    ground.theme.paintTile(ctx, { variant, layers: own.layers, around, floorless });
    if (this.sprites.size >= MOST_SPRITES) this.sprites.clear();
    this.sprites.set(key, ctx.canvas);
    return ctx.canvas;
  }
}

function chunkKey(column: number, row: number): number {
  return row * 1024 + column;
}

function placeOfChunk({ x, y, tile }: Camera, column: number, row: number): Box {
  const edge = (origin: number, chunk: number): number => Math.round(origin + chunk * CHUNK * tile);
  const [left, top] = [edge(x, column), edge(y, row)];
  return [left, top, edge(x, column + 1) - left, edge(y, row + 1) - top];
}
