import { sumOf } from '#shared/kernel';
import type { OpenTile } from '#shared/content/maps/map-import';
import { quote } from '#shared/content/diagnostics';
import type { Chunk, Layer } from '#shared/content/maps/tiled/layers';
import { inheritedProperty, isFlaggedSolid } from '#shared/content/maps/tiled/properties';
import { madeSolid, terrainOf, type Scene } from './tiled-terrain';

/** More tiles than this are not offered one by one; the layer's terrain still covers them. */
const MOST_OFFERED = 500;

/** A tile has its own terrain, or else what the user gave it, or else its layer's. One that collides is impassable too. */
export function paintTileLayer(
  scene: Scene,
  layer: Layer,
  chunks: readonly Chunk[],
  key: string,
): void {
  const { canvas, origin, tilesets, words, report } = scene;
  const assigned = (name: string): ReturnType<typeof terrainOf> => {
    const stack = words.read(scene.assignments?.[name] ?? '');
    return stack && { stack };
  };
  // A layer named `Ground` often holds mixed terrain, so that name is ignored.
  const isVague =
    /^(?:ground|floor)/i.test(layer.name) && !inheritedProperty(layer.lineage, 'terrain');
  const found = terrainOf(layer.lineage, words, report.problems);
  const stated = isVague && found?.stack.length === 0 ? null : found;
  const named = isFlaggedSolid(layer.lineage) ? madeSolid(stated, words) : stated;
  const ofLayer = assigned(key) ?? named;
  const uses = new Map<
    number,
    { paint: number; count: number; isOpen: boolean; isBare: boolean }
  >();
  const useOf = (id: number): NonNullable<ReturnType<typeof uses.get>> => {
    const tile = tilesets.tile(id);
    const own = tile && terrainOf([tile], words, report.problems);
    const collides = tilesets.collides(id, scene.tileSize);
    const given = own ?? assigned(`${key}/${id}`) ?? ofLayer;
    const terrain = collides ? madeSolid(given, words) : given;
    const paint = terrain ? canvas.paintOf(terrain.stack, terrain.symbol) : 0;
    const use = { paint, count: 0, isOpen: !own && !collides, isBare: !terrain };
    uses.set(id, use);
    return use;
  };
  for (const { x: left, y: top, width, ids } of chunks) {
    ids.forEach((id, at) => {
      if (id === 0) return;
      const [x, y] = [left + (at % width) - origin[0], top + Math.floor(at / width) - origin[1]];
      if (x < 0 || y < 0 || x >= canvas.width || y >= canvas.height) return;
      const use = uses.get(id) ?? useOf(id);
      use.count++;
      canvas.add(y * canvas.width + x, use.paint);
    });
  }

  const open = [...uses].filter(([, use]) => use.isOpen).sort(([, a], [, b]) => b.count - a.count);
  if (open.length === 0) return;
  const tiles = open.slice(0, MOST_OFFERED).map(([id, { count }]): OpenTile => {
    return { key: `${key}/${id}`, name: tilesets.nameOf(id), count, swatch: tilesets.swatchOf(id) };
  });
  report.openLayers.push({
    key,
    name: layer.name,
    terrain: named && words.write(named.stack),
    tiles,
  });
  const bare = sumOf(open, ([, use]) => (use.isBare ? use.count : 0));
  if (bare === 0) return;
  const what =
    bare === 1
      ? '1 tile with no terrain, which counts'
      : `${bare} tiles with no terrain, which count`;
  const advice = scene.assignments
    ? 'choose it under Terrain'
    : 'name it in a class or a `terrain` property, or choose it when importing in the app';
  report.problems.push(
    layer.place.warning(`layer ${quote(layer.name)} has ${what} as normal ground; ${advice}`),
  );
}
