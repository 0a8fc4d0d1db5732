import type { Cursor } from '../../reading/cursor';
import type { Stack, TerrainWords } from '#shared/games/battle/import/maps/terrain-words';
import { didYouMean, quote, type FileDiagnostic } from '../../diagnostics';
import { readScalar } from '../../reading/scalars';
import { fold } from '../../reading/spelling';

/** A custom property of a map, layer, tile or object. Before Tiled 1.2 they were a group of keys. */
export function propertyOf(owner: Cursor, name: string): Cursor | undefined {
  const properties = owner.find('properties');
  if (properties?.node.kind !== 'list') return properties?.find(name);
  return properties
    .items()
    .find((property) => fold(property.word('name')) === fold(name))
    ?.find('value');
}

/** Of several owners, such as an object and its template, the first that has the property. */
export function inheritedProperty(owners: readonly Cursor[], name: string): Cursor | undefined {
  return owners.map((owner) => propertyOf(owner, name)).find(Boolean);
}

/** What something is called. Tiled says `type` for a class, but for 1.9 and for layers. */
export function labelsOf(owner: Cursor): string[] {
  const labels = [owner.word('class'), owner.word('type'), owner.word('name')];
  return [...labels, propertyOf(owner, 'name')?.text() ?? ''].filter(Boolean);
}

const COLLISION_FLAGS = ['collides', 'collide', 'collision', 'collidable', 'solid', 'blocked'];

/** Whether a true property, such as `collides`, says that nobody can enter. */
export function isFlaggedSolid(owners: readonly Cursor[]): boolean {
  return COLLISION_FLAGS.some((name) => {
    const flag = inheritedProperty(owners, name)?.node;
    return flag?.kind === 'scalar' && readScalar(flag, { kind: 'boolean' }) === true;
  });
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
