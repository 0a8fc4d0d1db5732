import { didYouMean, quote, type FileDiagnostic } from '#shared/content/diagnostics';
import type { Assignments } from '#shared/content/maps/map-import';
import { inheritedProperty, labelsOf, propertyOf } from '#shared/content/maps/tiled/properties';
import type { TiledGrid } from '#shared/content/maps/tiled/read-grid';
import type { Cursor } from '#shared/content/reading/cursor';
import type { Canvas } from './canvas';
import type { Stack, TerrainWords } from './terrain-words';

/** A Tiled map while its layers are painted as terrain. */
export interface Scene extends TiledGrid {
  canvas: Canvas;
  words: TerrainWords;
  assignments: Assignments | undefined;
}

/** The same terrain, made impassable unless nobody can stand on it as it is. */
export function madeSolid(terrain: NamedTerrain | null, words: TerrainWords): NamedTerrain {
  const stack = terrain?.stack ?? [];
  return terrain && words.barsEntry(stack) ? terrain : { stack: [...stack, 'impassable'] };
}

export interface NamedTerrain {
  stack: Stack;
  /** Its symbol in the legend, in a map that Beadwheel exported. */
  symbol?: string | undefined;
}

/** The terrain of the first owner that names one by a `terrain` property, its class or its name. */
export function terrainOf(
  owners: readonly Cursor[],
  words: TerrainWords,
  problems: FileDiagnostic[],
): NamedTerrain | null {
  for (const [index, owner] of owners.entries()) {
    const property = propertyOf(owner, 'terrain');
    const labels = [property?.text() ?? '', ...labelsOf(owner)];
    if (property && !words.read(property.text())) {
      const hint = didYouMean(property.text(), words.known);
      problems.push(property.warning(`there is no terrain ${quote(property.text())}${hint}`));
    }
    let stack = labels.map((label) => words.read(label)).find((each) => each !== null);
    if (!stack) continue;
    for (const name of ['effect', 'facing']) {
      const setting = inheritedProperty(owners.slice(0, index + 1), name);
      const changed: Stack | null = setting ? words.withSettings(stack, [setting.text()]) : stack;
      if (changed) stack = changed;
      else if (setting)
        problems.push(setting.warning(`this terrain has no ${name} ${quote(setting.text())}`));
    }
    const symbol = propertyOf(owner, 'symbol')?.text();
    return { stack, symbol: symbol && [...symbol].length === 1 ? symbol : undefined };
  }
  return null;
}
