import type { ContentIndex, Piece as TerrainPiece, Terrain } from '..';
import { capitalised } from '#shared/kernel';
import { Drawing, MUTED, WHITE, inset, tint } from '#shared/print/drawing';
import { INCH, type Figure, type Piece, type Section } from '#shared/print/model';
import type { PrintOptions } from '#shared/print/request';
import { cutoutSections } from '#shared/print/cutouts';
import { CATEGORIES } from './looks';
import type { Selection } from './selection';

const COPIES = { square: 7, marker: 5, hex: 4 };
const HEX_HEIGHT = INCH / Math.cos(Math.PI / 6);

/** Each category has a corner of its own, so that markers stacked on a tile hide nothing. */
const CORNERS: Record<Terrain['category'], [number, number]> = {
  movement: [-1, -1],
  sight: [1, -1],
  hazard: [1, 1],
  tactical: [-1, 1],
};

export interface TerrainKind {
  terrain: Terrain;
  name: string;
  effect?: string;
}

function terrainName({ name, variants }: Terrain, effect?: string): string {
  const variant = variants.find(({ id }) => id === effect) ?? variants[0];
  return variant && variants.length > 1 ? capitalised(variant.name.replace(/^an? /, '')) : name;
}

export function stackName(lookup: ContentIndex, stack: readonly TerrainPiece[]): string {
  return stack.map(({ id, effect }) => terrainName(lookup.terrain.get(id), effect)).join(', ');
}

/** A terrain with several effects counts once for each. */
export function kindsOf(terrains: readonly Terrain[]): TerrainKind[] {
  return terrains.flatMap((terrain) => {
    const effects =
      terrain.variants.length > 1 ? terrain.variants.map(({ id }) => id) : [undefined];
    return effects.map((effect) => ({ terrain, effect, name: terrainName(terrain, effect) }));
  });
}

function emblem(tile: Drawing, { terrain, name }: TerrainKind): void {
  const { colour } = CATEGORIES[terrain.category];
  const [x, y, scale] = [tile.width / 2, tile.height / 2, tile.width / INCH];
  const isSmall = scale < 1;
  tile.icon(terrain.icon ?? 'stone-path', x, y - 8 * scale, 36 * scale, colour);
  const width = tile.width - (isSmall ? 6 : 18);
  tile.label(
    name,
    { x: x - width / 2, y: y + 11 * scale, width, height: isSmall ? 10.5 : 16 },
    { font: 'bold', size: isSmall ? 6 : 8.5 },
  );
  if (terrain.faces)
    tile.path(
      `M${x - 9 * scale} ${y - 27 * scale}l${9 * scale} ${-6 * scale}l${9 * scale} ${6 * scale}Z`,
      { fill: colour },
    );
}

function square(kind: TerrainKind, side: number): Figure {
  const { colour } = CATEGORIES[kind.terrain.category];
  const [dx, dy] = CORNERS[kind.terrain.category];
  const tile = new Drawing(side, side);
  const border = side / 24;
  tile.rect(tile.bounds, { wash: tint(colour, 0.3), stroke: MUTED, width: 0.3 });
  tile.rect(inset(tile.bounds, border), { wash: tint(colour, 0.08), stroke: colour }, 1.5);
  const reach = side / 2 - border;
  tile.path(
    `M${side / 2 + dx * reach} ${side / 2 + dy * reach}h${(-dx * side) / 7}l${(dx * side) / 7} ${(-dy * side) / 7}Z`,
    { fill: colour },
  );
  emblem(tile, kind);
  return tile;
}

/** An inch from flat to flat. */
function hex(kind: TerrainKind): Figure {
  const { colour } = CATEGORIES[kind.terrain.category];
  const [dx, dy] = CORNERS[kind.terrain.category];
  const tile = new Drawing(INCH, HEX_HEIGHT);
  const outline = (radius: number): string => {
    const corners = [0, 1, 2, 3, 4, 5].map((corner) => {
      const angle = (corner * Math.PI) / 3;
      return `${INCH / 2 + radius * Math.sin(angle)} ${HEX_HEIGHT / 2 - radius * Math.cos(angle)}`;
    });
    return `M${corners.join('L')}Z`;
  };
  tile.path(outline(HEX_HEIGHT / 2), { wash: tint(colour, 0.3), stroke: MUTED, width: 0.3 });
  tile.path(outline(HEX_HEIGHT / 2 - 3.5), { wash: tint(colour, 0.08), stroke: colour });
  tile.circle(INCH / 2 + dx * 31.5, HEX_HEIGHT / 2 + dy * 18, 3, { fill: colour, stroke: WHITE });
  emblem(tile, kind);
  return tile;
}

function piecesOf(
  { chosen }: Selection,
  draw: (kind: TerrainKind) => Figure,
  copies: number,
  suffix = '',
): Piece[] {
  return kindsOf(chosen.terrain).map((kind) => ({
    name: kind.name + suffix,
    figure: draw(kind),
    copies,
  }));
}

/** Half an inch across, to lay on a map where the ground changes. */
export function terrainMarker(terrain: Terrain, copies: number): Piece {
  const name = terrainName(terrain);
  return { name: `${name} marker`, figure: square({ terrain, name }, INCH / 2), copies };
}

export function squareTiles(selection: Selection, options: PrintOptions): Section[] {
  const note = 'To combine terrain, stack small markers on a tile, each in its marked corner.';
  return cutoutSections(options, { name: 'Square tiles', note, gap: 0 }, [
    ...piecesOf(selection, (kind) => square(kind, INCH), COPIES.square),
    ...piecesOf(selection, (kind) => square(kind, INCH / 2), COPIES.marker, ' marker'),
  ]);
}

export function hexTiles(selection: Selection, options: PrintOptions): Section[] {
  const note = 'For your own variants: the rules use squares.';
  const pieces = piecesOf(selection, hex, COPIES.hex);
  return cutoutSections(options, { name: 'Hex tiles', note, gap: 2 }, pieces);
}
