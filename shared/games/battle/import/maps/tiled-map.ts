import { backgroundSchema, idFromName, LIMITS, MAP_THEMES, type Background } from '../../schema';
import type { Point, Size } from '#shared/tabletop/grid';
import { encodeText } from '#shared/content/files/encoding';
import { Canvas } from './canvas';
import { collectErrors, type Cursor } from '#shared/content/reading/cursor';
import { checkMapSize, type MapContext, type MapReport } from '#shared/content/maps/map-import';
import { SpawnPlacer } from './spawns';
import { TerrainWords } from './terrain-words';
import { titleOf } from '#shared/content/files/named-bytes';
import { hasErrors, quote } from '#shared/content/diagnostics';
import { readSource } from '#shared/content/reading/source';
import { toData } from '#shared/content/reading/source-node';
import { fold } from '#shared/content/reading/spelling';
import { Attachments } from '#shared/content/maps/tiled/attachments';
import {
  checkUnpackedSize,
  chunksOf,
  layersOf,
  type Chunk,
  type Layer,
} from '#shared/content/maps/tiled/layers';
import { ObjectReader } from './tiled-objects';
import { propertyOf } from '#shared/content/maps/tiled/properties';
import type { Scene } from './tiled-terrain';
import { paintTileLayer } from './tiled-tiles';
import { Tilesets } from '#shared/content/maps/tiled/tilesets';

/** A Tiled map, from XML or JSON, as the data of one of ours. Null if a layer is faulty. */
export function readTiledMap(map: Cursor, context: MapContext, notes: MapReport): object | null {
  const isIsometric = readOrientation(map) === 'isometric';
  const header = map.find('infinite')?.flag() ? null : readSize(map);
  const tileHeight = map.get('tileheight').number(1);
  const tileSize: Point = [isIsometric ? tileHeight : map.get('tilewidth').number(1), tileHeight];
  const layers = layersOf(map);
  const tileLayers = layers.filter(({ type }) => type === 'tilelayer');
  checkUnpackedSize(tileLayers, map);
  const chunks = new Map(
    tileLayers.map((layer) => {
      const [dx = 0, dy = 0] = isIsometric
        ? []
        : layer.offset.map((pixels, axis) => Math.round(pixels / tileSize[axis]!));
      const found = collectErrors(notes.problems, () => chunksOf(layer, map)) ?? [];
      return [layer, found.map((chunk) => ({ ...chunk, x: chunk.x + dx, y: chunk.y + dy }))];
    }),
  );
  if (hasErrors(notes.problems)) return null;
  const { origin, ...size } = header
    ? { origin: [0, 0] as const, ...header }
    : paintedBounds([...chunks.values()].flat(), map);

  const attachments = new Attachments(context.findFile, notes);
  const canvas = new Canvas(size);
  const scene: Scene = {
    canvas,
    origin,
    tileSize,
    slope: isIsometric ? tileHeight / (map.find('tilewidth')?.number(1) ?? tileHeight * 2) : null,
    attachments,
    notes,
    tilesets: new Tilesets(map, attachments),
    words: new TerrainWords(context.terrain),
    assignments: context.assignments,
  };
  const objects = new ObjectReader(scene);
  layers.forEach((layer, index) =>
    collectErrors(notes.problems, () => {
      if (layer.type === 'objectgroup') objects.read(layer);
      const painted = chunks.get(layer);
      if (painted) paintTileLayer(scene, layer, painted, `${map.source.file}#${index}`);
    }),
  );
  const settler = new SpawnPlacer(canvas, context.terrain, map, notes.problems);
  const spawns = settler.spawns(objects.marks);
  const treasure = settler
    .settleAll(objects.treasure, 'treasure', LIMITS.treasure)
    .map((at, index) => {
      const { gold, item } = objects.treasure[index]!;
      return { at, gold, item };
    });
  return {
    ...readTitles(map),
    ...canvas.toLayout(),
    ...spawns,
    treasure: treasure.length > 0 ? treasure : undefined,
    background: exportedBackground(map, scene) ?? backgroundOf(layers, scene),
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

function readSize(map: Cursor): Size {
  const size = { width: map.get('width').whole(1), height: map.get('height').whole(1) };
  checkMapSize(size, map.get('width'));
  return size;
}

/** The header of an infinite map says nothing of its size. */
function paintedBounds(chunks: readonly Chunk[], map: Cursor): Size & { origin: Point } {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, ids } of chunks) {
    ids.forEach((id, at) => {
      if (id === 0) return;
      left = Math.min(left, x + (at % width));
      right = Math.max(right, x + (at % width));
      top = Math.min(top, y + Math.floor(at / width));
      bottom = Math.max(bottom, y + Math.floor(at / width));
    });
  }
  if (left > right) map.fail('this infinite map has no painted tiles, so it has no size');
  const size = { width: right - left + 1, height: bottom - top + 1 };
  checkMapSize(size, map);
  return { origin: [left, top], ...size };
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

/** The lowest image layer that is shown, if it can lie under a grid of squares. */
function backgroundOf(layers: readonly Layer[], scene: Scene): Background | undefined {
  const {
    origin,
    tileSize: [side, other],
    slope,
  } = scene;
  let background: Background | undefined;
  for (const { type, name, place, lineage, offset } of layers) {
    const image = type === 'imagelayer' ? place.find('image') : undefined;
    const isShown = lineage.every((each) => each.find('visible')?.flag() ?? true);
    const picture = image && isShown && scene.attachments.picture(image);
    if (!picture) continue;
    if (background || slope || side !== other) {
      const cause = background ? 'a map has one background' : 'its tiles are not square';
      scene.notes.problems.push(
        place.warning(`image layer ${quote(name)} is left out, as ${cause}`),
      );
    } else {
      const corner = [origin[0] * side - offset[0], origin[1] * side - offset[1]] as const;
      background = { picture: picture.hash, tile_size: side, offset: corner };
    }
  }
  return background;
}
