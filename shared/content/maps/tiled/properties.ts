import type { Cursor } from '../../reading/cursor';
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

/** Its class and names. Tiled writes the class as `type`, except in 1.9 and for layers. */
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
