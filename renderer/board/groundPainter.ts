import type { Size } from '../../shared/tabletop/grid';
import { tileUnder, type Camera } from './camera';
import { blankCanvas, box, downward, outline, outward, shade, TILE, type Pen } from './paint/brush';
import { PALETTES } from './paint/palette';
import { layersOf, paintTile, standingAlone } from './paint/tile';
import { standsAlone, type BoardGround, type BoardPiece } from './scene';

/** Tiles to a side of a chunk. */
const CHUNK = 8;
const VARIANTS = 12;
/** Pixels to a side of a tile, at which the ground is kept painted. */
const RESOLUTIONS = [4, 8, 16, 32, 48, 64, 96, 128, 192, 256];
/** Below this, neither grain nor joined edges can be made out, so tiles share one picture. */
const DETAILED = 16;
const MOST_SPRITES = 1500;

interface Look {
  key: number;
  layers: BoardPiece[];
}

const BARE: Look = { key: 0, layers: [] };

/** Paints only the chunks in view, and after a change only those that hold a changed tile. */
export class GroundPainter {
  private ground: BoardGround | null = null;
  private looks: Look[] = [];
  private resolution = 0;
  private readonly known = new Map<string, Look>([['[]', BARE]]);
  private readonly sprites = new Map<string, HTMLCanvasElement>();
  private chunks = new Map<number, HTMLCanvasElement>();

  update(ground: BoardGround): void {
    const before = { ground: this.ground, looks: this.looks };
    const joined = ground.stacks.map((stack) => this.lookOf(layersOf(stack)));
    const alone = joined.map(({ layers }) => this.lookOf(standingAlone(layers)));
    this.ground = ground;
    this.looks = ground.cells.map(
      (cell, index) => (standsAlone(ground, index) ? alone : joined)[cell] ?? BARE,
    );
    const { width, height, theme } = ground;
    if (
      before.ground?.width !== width ||
      before.ground.height !== height ||
      before.ground.theme !== theme
    ) {
      this.forget();
      return;
    }
    this.looks.forEach((look, index) => {
      if (look === before.looks[index]) return;
      const [x, y] = [index % width, Math.floor(index / width)];
      // Neighbours join up with a tile and lie in its shadow.
      for (const [dx, dy] of [
        [-1, 0],
        [1, 0],
        [0, -1],
        [0, 1],
      ] as const) {
        this.chunks.delete(chunkKey(Math.floor((x + dx) / CHUNK), Math.floor((y + dy) / CHUNK)));
      }
    });
  }

  /** `pen` draws in pixels of the viewport. */
  draw(pen: Pen, camera: Camera, viewport: Size): void {
    const { ground } = this;
    if (!ground) return;
    const needed = camera.tile * devicePixelRatio;
    const resolution = RESOLUTIONS.find((size) => size >= needed) ?? Math.max(...RESOLUTIONS);
    if (resolution !== this.resolution) this.forget();
    this.resolution = resolution;

    drawRim(pen, camera, ground);
    const [left, top] = tileUnder(camera, { x: 0, y: 0 });
    const [right, bottom] = tileUnder(camera, { x: viewport.width, y: viewport.height });
    const first = (tile: number): number => Math.floor(Math.max(tile, 0) / CHUNK);
    const edge = (origin: number, chunk: number): number =>
      Math.round(origin + chunk * CHUNK * camera.tile);
    const inView = new Map<number, HTMLCanvasElement>();
    pen.imageSmoothingQuality = 'high';
    for (let row = first(top); row * CHUNK <= Math.min(bottom, ground.height - 1); row++) {
      for (
        let column = first(left);
        column * CHUNK <= Math.min(right, ground.width - 1);
        column++
      ) {
        const key = chunkKey(column, row);
        const chunk = this.chunks.get(key) ?? this.paintChunk(ground, column, row);
        inView.set(key, chunk);
        const [x, y] = [edge(camera.x, column), edge(camera.y, row)];
        pen.drawImage(chunk, x, y, edge(camera.x, column + 1) - x, edge(camera.y, row + 1) - y);
      }
    }
    this.chunks = inView;
    drawLamplight(pen, camera, ground);
  }

  private forget(): void {
    this.chunks.clear();
    this.sprites.clear();
  }

  private lookOf(layers: BoardPiece[]): Look {
    const signature = JSON.stringify(layers);
    const look = this.known.get(signature) ?? { key: this.known.size, layers };
    this.known.set(signature, look);
    return look;
  }

  private paintChunk(ground: BoardGround, column: number, row: number): HTMLCanvasElement {
    const size = this.resolution;
    const pen = blankCanvas(CHUNK * size, CHUNK * size);
    for (let y = row * CHUNK; y < Math.min((row + 1) * CHUNK, ground.height); y++) {
      for (let x = column * CHUNK; x < Math.min((column + 1) * CHUNK, ground.width); x++) {
        pen.drawImage(this.sprite(ground, x, y), (x % CHUNK) * size, (y % CHUNK) * size);
      }
    }
    return pen.canvas;
  }

  private sprite(ground: BoardGround, x: number, y: number): HTMLCanvasElement {
    const detailed = this.resolution >= DETAILED;
    const own = this.looks[y * ground.width + x] ?? BARE;
    const beside = (dx: number, dy: number): Look => {
      if (!detailed) return own;
      const inside = x + dx >= 0 && x + dx < ground.width;
      return (inside ? this.looks[(y + dy) * ground.width + x + dx] : undefined) ?? BARE;
    };
    const [north, east, south, west] = [beside(0, -1), beside(1, 0), beside(0, 1), beside(-1, 0)];
    const grain = detailed
      ? (Math.imul(x * 73 + y * 151 + x * y, 0x9e3779b1) >>> 12) % VARIANTS
      : 0;
    const variant = grain * 2 + ((x + y) % 2);
    const key = [variant, own.key, north.key, east.key, south.key, west.key].join();
    const painted = this.sprites.get(key);
    if (painted) return painted;

    const pen = blankCanvas(this.resolution, this.resolution);
    pen.scale(this.resolution / TILE, this.resolution / TILE);
    const around = {
      north: north.layers,
      east: east.layers,
      south: south.layers,
      west: west.layers,
    };
    paintTile(pen, { theme: ground.theme, variant, layers: own.layers, around });
    if (this.sprites.size >= MOST_SPRITES) this.sprites.clear();
    this.sprites.set(key, pen.canvas);
    return pen.canvas;
  }
}

function chunkKey(column: number, row: number): number {
  return row * 1024 + column;
}

/** The board's frame, and its thickness and shadow on the table. */
function drawRim(pen: Pen, { x, y, tile }: Camera, ground: BoardGround): void {
  const { rim } = PALETTES[ground.theme];
  const [width, height, band] = [ground.width * tile, ground.height * tile, tile * 0.16];
  const frame = (grow: number, drop: number) =>
    [x - grow, y - grow + drop, width + 2 * grow, height + 2 * grow] as const;
  for (const spread of [1.7, 1.45, 1.2])
    box(pen, frame(band * spread, band * 0.3), '#00000014', band * 2);
  box(pen, frame(band, band * 0.5), shade(rim, -0.5), band);
  box(pen, frame(band, 0), downward(pen, y, y + height, shade(rim, 0.14), rim), band);
  outline(pen, shade(rim, 0.3), 1);
  box(pen, frame(band * 0.25, 0), shade(rim, -0.6), band * 0.3);
  outline(pen, '#d9b46a88', 1);
}

/** Warm in the middle and dim in the corners, as under a lamp. */
function drawLamplight(pen: Pen, { x, y, tile }: Camera, ground: BoardGround): void {
  const [width, height] = [ground.width * tile, ground.height * tile];
  const reach = Math.hypot(width, height) * 0.56;
  const light = outward(
    pen,
    x + width * 0.47,
    y + height * 0.44,
    reach,
    '#ffe2a81c',
    '#80704000',
    '#0a061250',
  );
  box(pen, [x, y, width, height], light);
}
