import { quote } from '#shared/content/diagnostics';
import { encodeText } from '#shared/content/files/bytes';
import { titleOf } from '#shared/content/files/named-bytes';
import type { MapOptions, MapReport } from '#shared/content/maps/map-import';
import { propertyOf } from '#shared/content/maps/tiled/properties';
import { backgroundOf, readTiledGrid } from '#shared/content/maps/tiled/read-grid';
import { collectErrors, type Cursor } from '#shared/content/reading/cursor';
import { readSource } from '#shared/content/reading/source';
import { toData } from '#shared/content/reading/source-node';
import { fold } from '#shared/content/reading/spelling';
import {
  backgroundSchema,
  idFromName,
  LIMITS,
  MAP_THEMES,
  type Background,
  type Terrain,
} from '../../schema';
import { Canvas } from './canvas';
import { SpawnPlacer } from './spawns';
import { TerrainWords } from './terrain-words';
import { ObjectReader } from './tiled-objects';
import type { Scene } from './tiled-terrain';
import { paintTileLayer } from './tiled-tiles';

/** A Tiled map as the data of a battle's map. Null if a tile layer has an error. */
export function readTiledMap(
  map: Cursor,
  terrain: readonly Terrain[],
  { findFile, assignments }: MapOptions,
  report: MapReport,
): object | null {
  const isIsometric = readOrientation(map) === 'isometric';
  const grid = readTiledGrid(map, { isIsometric, maxSide: LIMITS.mapSide, findFile }, report);
  if (!grid) return null;
  const { layers, chunks } = grid;
  const canvas = new Canvas(grid.size);
  const scene: Scene = { ...grid, canvas, words: new TerrainWords(terrain), assignments };
  const objects = new ObjectReader(scene);
  layers.forEach((layer, index) =>
    collectErrors(report.problems, () => {
      if (layer.type === 'objectgroup') objects.read(layer);
      const painted = chunks.get(layer);
      if (painted) paintTileLayer(scene, layer, painted, `${map.source.file}#${index}`);
    }),
  );
  const placer = new SpawnPlacer(canvas, terrain, map, report.problems);
  const spawns = placer.spawns(objects.marks);
  const treasure = placer
    .placeAll(objects.treasure, 'treasure', LIMITS.treasure)
    .map((at, index) => {
      const { gold, item } = objects.treasure[index]!;
      return { at, gold, item };
    });
  return {
    ...readTitles(map),
    ...canvas.toLayout(),
    ...spawns,
    treasure: treasure.length > 0 ? treasure : undefined,
    background: exportedBackground(map, scene) ?? backgroundOf(grid),
  };
}

function readOrientation(map: Cursor): string {
  const place = map.find('orientation');
  const orientation = fold(place?.text() ?? 'orthogonal');
  if (!place || orientation === 'orthogonal' || orientation === 'isometric') return orientation;
  const name = ['hexagonal', 'staggered'].includes(orientation) ? orientation : quote(place.text());
  return place.fail(
    `this map is ${name}, and battles need square tiles; orthogonal and isometric maps can be imported`,
  );
}

function readTitles(map: Cursor): object {
  const word = (key: string): string | undefined => propertyOf(map, key)?.text();
  const name = word('name') ?? titleOf(map.source.file);
  return {
    ...otherKeysOf(map),
    id: word('id') ?? idFromName(name),
    name,
    description: word('description'),
    icon: word('icon'),
    // Another game's map may have a `theme` that means something else.
    theme: MAP_THEMES.find((theme) => theme === fold(word('theme') ?? '')),
  };
}

/** The keys of an exported map that mean nothing to Tiled. */
function otherKeysOf(map: Cursor): object {
  const property = propertyOf(map, 'other_keys');
  if (!property) return {};
  const { root } = readSource(map.source.file, encodeText(property.text()));
  return root?.kind === 'map'
    ? (toData(root) as object)
    : property.fail('`other_keys` must be a JSON object');
}

/** Tiled's JSON has no room for a picture, so an exported map carries it in properties. */
function exportedBackground(map: Cursor, { attachments }: Scene): Background | undefined {
  const figure = (key: string): number | undefined =>
    propertyOf(map, `background_${key}`)?.number();
  const image = propertyOf(map, 'background_image');
  const picture =
    (image && attachments.picture(image)?.hash) ?? propertyOf(map, 'background_picture')?.text();
  return backgroundSchema.safeParse({
    picture,
    tile_size: figure('tile_size'),
    offset: [figure('x'), figure('y')],
  }).data;
}
