import { z } from 'zod';
import { idFromName, LIMITS, spanSchema } from '../schema';
import { nameSchema } from '#shared/kernel';
import { contains, indexOf } from '#shared/tabletop/grid';
import { fieldNamed } from '#shared/content/reading/conform';
import { conformSource, offsetOf } from '#shared/content/reading/document';
import { Canvas } from './maps/canvas';
import { Cursor, collectErrors } from '#shared/content/reading/cursor';
import { SpawnPlacer, type TerrainTraits, type Mark } from './maps/spawns';
import { EVERYDAY_WORDS } from './maps/terrain-words';
import type { FileDiagnostic } from '#shared/content/diagnostics';
import type { Source } from '#shared/content/reading/source';
import {
  findEntry,
  isEmpty,
  isSingularOf,
  listEntry,
  nodeOf,
  textNode,
  type MapNode,
  type Path,
  type SourceEntry,
  type SourceNode,
} from '#shared/content/reading/source-node';
import { fold } from '#shared/content/reading/spelling';

const place = z.tuple([z.int().min(-999).max(999), z.int().min(-999).max(999)]);
const spawns = z.array(place).max(LIMITS.creatures).default([]);
const ground = z.enum(['normal', 'pit', 'hazard', 'difficult', 'elevated']);

const hazardSchema = z.object({
  type: z.enum(['pit', 'lava', 'pillar']),
  positions: z.array(place).default([]),
  effect: z.unknown().optional(),
});

const arenaSchema = z.object({
  name: nameSchema,
  description: z.string().default(''),
  width: spanSchema,
  height: spanSchema,
  player_spawns: spawns,
  monster_spawns: spawns,
  terrain: z.array(z.array(ground).max(LIMITS.mapSide)).max(LIMITS.mapSide).default([]),
  hazards: z.array(hazardSchema).default([]),
});
type Arena = z.infer<typeof arenaSchema>;

/** Fixed as in the prototype, even if a pack redefines these ids. */
const PROTOTYPE_TERRAIN: TerrainTraits[] = [
  { id: 'impassable', impassable: true, pit: false, dangerous: false },
  { id: 'pit', impassable: false, pit: true, dangerous: false },
  { id: 'damaging', impassable: false, pit: false, dangerous: true },
];

/** The source with each of the prototype's arenas turned into a map. */
export function withArenasAsMaps(source: Source): Source {
  const problems = [...source.problems];
  const toMaps = (node: SourceNode): SourceNode[] =>
    itemsOf(node).flatMap(
      (arena) => convert({ ...source, root: arena, problems: [] }, arena, problems) ?? [],
    );
  const translate = (node: SourceNode): SourceNode => {
    if (node.kind !== 'map') return node;
    const under = (items: SourceNode[]): SourceEntry => listEntry('maps', items, node.offset);
    if (isArena(node)) return { ...node, entries: [under(toMaps(node))] };
    const arenas = node.entries.filter(
      ({ key }) => fold(key) === 'arenas' || isSingularOf(key, 'arenas'),
    );
    if (arenas.length === 0) return node;
    const maps = findEntry(node, 'maps');
    const ours = maps ? itemsOf(maps.value) : [];
    const others = node.entries.filter((entry) => entry !== maps && !arenas.includes(entry));
    return {
      ...node,
      entries: [...others, under([...ours, ...arenas.flatMap(({ value }) => toMaps(value))])],
    };
  };
  const { root } = source;
  if (!root) return source;
  const translated =
    root.kind === 'list' ? { ...root, items: root.items.map(translate) } : translate(root);
  return { ...source, root: translated, problems };
}

function itemsOf(node: SourceNode): SourceNode[] {
  if (node.kind === 'list') return node.items;
  return isEmpty(node) ? [] : [node];
}

function isArena(node: MapNode): boolean {
  const has = (key: string): boolean => findEntry(node, key) !== undefined;
  return !has('rows') && (has('playerSpawns') || (has('width') && has('height')));
}

function convert(source: Source, node: SourceNode, problems: FileDiagnostic[]): SourceNode | null {
  // The rest, such as an id or keys that nobody knows, go on to the map as they are.
  const entries = node.kind === 'map' ? node.entries : [];
  const rest = entries.filter(({ key }) => !fieldNamed(key, arenaSchema.shape));
  const own =
    node.kind === 'map'
      ? { ...node, entries: entries.filter((entry) => !rest.includes(entry)) }
      : node;
  const { offset } = node;
  const root: SourceNode = { kind: 'map', offset, entries: [listEntry('arenas', [own], offset)] };
  const reading = conformSource({ ...source, root }, z.object({ arenas: z.array(arenaSchema) }));
  problems.push(...reading.problems);
  const [arena] = reading.value?.arenas ?? [];
  if (!arena) return null;
  const at = (...path: Path): Cursor => new Cursor(source, textNode('', offsetOf(own, path)));
  const data = collectErrors(problems, () => toMap(arena, at, problems));
  if (!data) return null;
  const map = nodeOf(
    { id: findEntry(node, 'id') ? undefined : idFromName(arena.name), ...data },
    node.offset,
  ) as MapNode;
  return { ...map, entries: [...map.entries, ...rest] };
}

function toMap(arena: Arena, at: (...path: Path) => Cursor, problems: FileDiagnostic[]): object {
  const { name, width, height, terrain } = arena;
  const canvas = new Canvas(arena);
  const paints = new Map(
    [...ground.options, 'lava', 'pillar'].map((word) => [
      word,
      canvas.paintOf(EVERYDAY_WORDS[word] ?? [word]),
    ]),
  );
  const size = `${name} is ${width} by ${height}`;
  if (terrain.length > height)
    at('terrain', height).fail(`${size}, but \`terrain\` has ${terrain.length} rows`);
  terrain.forEach((row, y) => {
    if (row.length > width) at('terrain', y).fail(`${size}, but this row has ${row.length} tiles`);
    row.forEach((word, x) => canvas.add(y * width + x, paints.get(word) ?? 0));
  });
  const short = terrain.findIndex((row) => row.length < width);
  if (short >= 0 || (terrain.length > 0 && terrain.length < height)) {
    const where = short >= 0 ? at('terrain', short) : at('terrain');
    problems.push(where.warning(`${size}, but \`terrain\` covers less; the rest is normal ground`));
  }

  const notes = arena.hazards.flatMap(({ type, positions, effect }, index) => {
    positions.forEach((tile, which) => {
      if (contains(canvas, tile)) return canvas.add(indexOf(canvas, tile), paints.get(type) ?? 0);
      const message = `${size}, so the ${type} at [${tile.join(', ')}] is off it and is left out`;
      problems.push(at('hazards', index, 'positions', which).warning(message));
    });
    if (effect === undefined || effect === null) return [];
    const message = `${name}: the ${type} follows Beadwheel's terrain rules; its \`effect\` is kept in the description`;
    problems.push(at('hazards', index, 'effect').warning(message));
    return `Effect of ${type}: ${typeof effect === 'string' ? effect.trim() : JSON.stringify(effect)}`;
  });

  const marks = (key: 'player_spawns' | 'monster_spawns'): Mark[] =>
    arena[key].map((tile, index) => ({ at: tile, place: at(key, index) }));
  const placer = new SpawnPlacer(canvas, PROTOTYPE_TERRAIN, at(), problems);
  return {
    name,
    description: [arena.description, ...notes].join('\n'),
    ...canvas.toLayout(),
    ...placer.spawns({ heroes: marks('player_spawns'), monsters: marks('monster_spawns') }),
  };
}
