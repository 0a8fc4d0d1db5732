import { isRecord } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { buildSheet } from '../rules/build';
import { SLOTS, type BattleContent, type BattleSetup, type Effect } from '../schema';

const KINDS = [
  'monsters',
  'weapons',
  'items',
  'actions',
  'classes',
  'conditions',
  'terrain',
] as const;
type Kind = (typeof KINDS)[number];

/** The items that can take part in a fight. The boss is the first monster. */
export type InPlay = Pick<BattleContent, Kind>;

/** The roots, and all that they summon, apply or create, directly or through each other. */
export function broughtBy(
  lookup: ContentIndex,
  roots: Partial<Record<Kind, readonly (string | undefined)[]>>,
): InPlay {
  const found = new Map(KINDS.map((kind) => [kind, new Set<object>()]));
  function add(kind: Kind, ids: readonly unknown[] = []): void {
    for (const id of ids) {
      const item =
        kind === 'monsters'
          ? lookup.monsters.find(String(id))?.definition
          : lookup[kind].find(id as string);
      if (!item || found.get(kind)!.has(item)) continue;
      found.get(kind)!.add(item);
      unread.push(item);
    }
  }
  function read(node: unknown): void {
    if (Array.isArray(node)) return node.forEach(read);
    if (!isRecord(node)) return;
    const effect = node as Effect;
    if (effect.action === 'summon') add('monsters', [effect.minion]);
    if (effect.action === 'apply') add('conditions', [effect.condition]);
    if (effect.action === 'terrain') add('terrain', lookup.terrainChanges.find(effect.effect)?.add);
    for (const ids of [node.applies, node.starts_with])
      if (Array.isArray(ids)) add('conditions', ids);
    Object.values(node).forEach(read);
  }
  const unread: object[] = [];
  for (const kind of KINDS) add(kind, roots[kind]);
  for (const item of unread) read(item);
  return Object.fromEntries([...found].map(([kind, items]) => [kind, [...items]])) as InPlay;
}

/** With `anyBuild`, all gear, classes and actions; otherwise those of the set-up's heroes. */
export function inPlay(lookup: ContentIndex, setup: BattleSetup, anyBuild = false): InPlay {
  const builds = setup.heroes.flatMap((hero) => hero.build ?? []);
  const gear = builds.flatMap(({ gear }) => [...SLOTS.map((slot) => gear[slot]), ...gear.backpack]);
  const spares = gear.flatMap(
    (id) => (lookup.weapons.find(id) ?? lookup.items.find(id))?.actions ?? [],
  );
  const known = builds.flatMap((build) => buildSheet(lookup, build).actions.map(({ id }) => id));
  const among = (kind: Kind, used: (string | undefined)[]): string[] =>
    lookup.content[kind].map(({ id }) => id).filter((id) => anyBuild || used.includes(id));
  const tiles = setup.map.rows.join('');
  const pieces = Object.entries(setup.map.legend).flatMap(([symbol, stack]) =>
    tiles.includes(symbol) ? stack : [],
  );
  return broughtBy(lookup, {
    monsters: setup.monsters.map(({ monster }) => monster),
    weapons: among('weapons', gear),
    items: among('items', gear),
    actions: among('actions', [...known, ...spares]),
    classes: among(
      'classes',
      builds.map((build) => build.class),
    ),
    conditions: [...setup.heroes, ...setup.monsters].flatMap(({ conditions }) => conditions),
    terrain: pieces.map((piece) => (typeof piece === 'string' ? piece : piece.id)),
  });
}
