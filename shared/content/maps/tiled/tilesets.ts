import type { Point } from '#shared/tabletop/grid';
import type { Cursor } from '../../reading/cursor';
import type { Swatch } from '../map-import';
import { titleOf } from '../../files/named-bytes';
import { pictureSize, type Picture } from '../../files/pictures';
import type { Attachments } from './attachments';
import { isFlaggedSolid } from './properties';
import { coveredShare, shapeOf } from './shapes';

const MOST_SHAPES = 100;

interface Tileset {
  firstId: number;
  name: string;
  /** Null if its file is missing. */
  definition: Cursor | null;
  picture: Picture | null;
  /** Only tiles with something of their own are listed, so the numbers have gaps. */
  tiles: Map<number, Cursor>;
}

/** Looks up tiles by the ids that a map or a template gives them. */
export class Tilesets {
  private readonly all: Tileset[];
  private readonly collisions = new Map<number, boolean>();

  constructor(
    owner: Cursor,
    private readonly attachments: Attachments,
  ) {
    this.all = [...owner.list('tilesets'), ...owner.list('tileset')]
      .map((entry) => this.read(entry))
      .sort((a, b) => a.firstId - b.firstId);
  }

  /** What the tileset says of this tile, if anything. */
  tile(id: number): Cursor | undefined {
    const tileset = this.holderOf(id);
    return tileset?.tiles.get(id - tileset.firstId);
  }

  /** Whether a property says so, or collision shapes cover most of the tile. */
  collides(id: number, gridSize: Point): boolean {
    const tile = this.tile(id);
    const known = this.collisions.get(id);
    if (!tile || known !== undefined) return known ?? false;
    // XML holds the shapes as a layer.
    const objects = [...tile.list('objectgroup'), ...tile.list('layers')].flatMap((group) =>
      group.list('objects'),
    );
    const shapes = objects.slice(0, MOST_SHAPES).map((each) => shapeOf((key) => each.find(key)));
    const side = (name: string): number | undefined =>
      (tile.find(`image${name}`) ?? this.holderOf(id)?.definition?.find(`tile${name}`))?.number();
    const size: Point = [side('width') || gridSize[0], side('height') || gridSize[1]];
    const collides = isFlaggedSolid([tile]) || coveredShare(shapes, size) > 0.5;
    this.collisions.set(id, collides);
    return collides;
  }

  /** The point of a tile object that is at its place, in shares of its size from the top left. */
  anchorOf(id: number, isIsometric: boolean): Point {
    const word = this.holderOf(id)?.definition?.word('objectalignment').toLowerCase() ?? '';
    if (!/top|bottom|left|right|center/.test(word)) return [isIsometric ? 0.5 : 0, 1];
    const share = (low: string, high: string): number =>
      word.includes(low) ? 0 : word.includes(high) ? 1 : 0.5;
    return [share('left', 'right'), share('top', 'bottom')];
  }

  /** By the number that Tiled shows. */
  nameOf(id: number): string {
    const tileset = this.holderOf(id);
    return tileset ? `Tile ${id - tileset.firstId} of ${tileset.name}` : `Tile ${id}`;
  }

  swatchOf(id: number): Swatch | undefined {
    const image = this.tile(id)?.find('image');
    const own = image && this.attachments.picture(image);
    if (own) return { picture: own.hash };
    const { definition, picture, firstId = 0 } = this.holderOf(id) ?? {};
    if (!definition || !picture) return undefined;
    const figure = (key: string): number => definition.find(key)?.number(0) ?? 0;
    const [width, height] = [figure('tilewidth'), figure('tileheight')];
    const [margin, spacing] = [figure('margin'), figure('spacing')];
    const span = (pictureSize(picture)?.width ?? 0) - margin + spacing;
    const columns = figure('columns') || Math.floor(span / (width + spacing));
    if (!(columns >= 1 && width > 0 && height > 0)) return undefined;
    const x = margin + ((id - firstId) % columns) * (width + spacing);
    const y = margin + Math.floor((id - firstId) / columns) * (height + spacing);
    return { picture: picture.hash, area: { x, y, width, height } };
  }

  private holderOf(id: number): Tileset | undefined {
    return this.all.findLast(({ firstId }) => firstId <= id);
  }

  private read(entry: Cursor): Tileset {
    const source = entry.find('source');
    const definition = source ? this.attachments.part(source, 'tileset') : entry;
    const image = definition?.find('image');
    return {
      firstId: entry.get('firstgid').whole(1),
      name: definition?.word('name') || titleOf(source?.text() ?? 'tileset'),
      definition,
      picture: image ? this.attachments.picture(image) : null,
      tiles: new Map(definition ? tilesOf(definition) : []),
    };
  }
}

function tilesOf(tileset: Cursor): [number, Cursor][] {
  const tiles = tileset.find('tiles');
  // Before Tiled 1.2 they were keyed by their numbers.
  if (tiles?.node.kind === 'map' && !tiles.find('id')) {
    return tiles.entries().map(([id, tile]) => [Number(id), tile]);
  }
  return tileset.list('tiles').map((tile) => [tile.get('id').whole(0), tile]);
}
