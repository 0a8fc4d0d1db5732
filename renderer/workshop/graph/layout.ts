import { Graph, layout } from '@dagrejs/dagre';
import { centreOf, covers, rounded, type CardSize, type Point } from './graph';

/** The ids that each node links to. The first node is the start. */
export type Exits = ReadonlyMap<string, readonly string[]>;

/** Where every node leads to most others, a ring keeps all links clear of all cards. */
const LARGEST_RING = 8;
const ASPECT = 1.4;
const GAP = { x: 84, y: 56 };

/** Each node's parent in a breadth-first search from the start. */
function parentsOf(exits: Exits): Map<string, string | null> {
  const parents = new Map<string, string | null>();
  for (const root of exits.keys()) {
    if (parents.has(root)) continue;
    parents.set(root, null);
    const queue = [root];
    for (const id of queue) {
      for (const next of exits.get(id) ?? []) {
        if (parents.has(next) || !exits.has(next)) continue;
        parents.set(next, id);
        queue.push(next);
      }
    }
  }
  return parents;
}

function ring(ids: string[], size: CardSize): Map<string, Point> {
  const radius = size.width * Math.max(1.02, ids.length * 0.25);
  const firstAngle = ids.length === 2 ? Math.PI : -Math.PI / 2;
  return new Map(
    ids.map((id, index) => {
      const angle = firstAngle + (2 * Math.PI * index) / ids.length;
      return [id, rounded([radius * Math.cos(angle), 0.92 * radius * Math.sin(angle)])];
    }),
  );
}

function arranged(graph: Graph, numbers: ReadonlyMap<string, string>): Map<string, Point> {
  layout(graph);
  return new Map(
    [...numbers].map(([id, number]) => {
      const { x, y } = graph.node(number) as { x: number; y: number };
      return [id, rounded([x, y])];
    }),
  );
}

/** Columns by distance from the start. Links that lead back are ignored. */
function columns(parents: Map<string, string | null>, exits: Exits, size: CardSize) {
  const numbers = new Map([...parents.keys()].map((id, index) => [id, String(index)]));
  const depths = new Map<string | null, number>();
  for (const [id, parent] of parents) depths.set(id, (depths.get(parent) ?? 0) + 1);
  const graph = new Graph().setGraph({ rankdir: 'LR', nodesep: GAP.y, ranksep: GAP.x });
  for (const number of numbers.values()) graph.setNode(number, { ...size });
  for (const [id, number] of numbers) {
    for (const next of exits.get(id) ?? []) {
      if (depths.get(next) === depths.get(id)! + 1) graph.setEdge(number, numbers.get(next)!, {});
    }
  }
  return arranged(graph, numbers);
}

/** Winds a long, thin graph back and forth, so that it fits a window at a readable size. */
function folded(places: Map<string, Point>, size: CardSize): Map<string, Point> {
  const xs = [...new Set([...places.values()].map(([x]) => x))].sort((a, b) => a - b);
  const ys = [...places.values()].map(([, y]) => y);
  const pitch = size.width + GAP.x;
  const band = Math.max(...ys) - Math.min(...ys) + size.height + 2 * GAP.y;
  const bands = Math.round(Math.sqrt((xs.length * pitch) / band / ASPECT));
  if (bands < 2) return places;
  const across = Math.ceil(xs.length / bands);
  return new Map(
    [...places].map(([id, [x, y]]) => {
      const [row, column] = [Math.floor(xs.indexOf(x) / across), xs.indexOf(x) % across];
      return [id, [(row % 2 === 0 ? column : across - 1 - column) * pitch, y + row * band]];
    }),
  );
}

export function layOut(exits: Exits, size: CardSize): Map<string, Point> {
  const parents = parentsOf(exits);
  return parents.size <= LARGEST_RING
    ? ring([...parents.keys()], size)
    : folded(columns(parents, exits, size), size);
}

/** From top to bottom, each node below all that lead to it, as a story is read. */
export function layOutAsFlow(exits: Exits, size: CardSize): Map<string, Point> {
  const numbers = new Map([...exits.keys()].map((id, index) => [id, String(index)]));
  const graph = new Graph().setGraph({ nodesep: 40, ranksep: GAP.y + 10, edgesep: 12 });
  for (const number of numbers.values()) graph.setNode(number, { ...size });
  for (const [id, number] of numbers) {
    for (const next of exits.get(id) ?? []) {
      if (numbers.has(next) && next !== id) graph.setEdge(number, numbers.get(next)!, {});
    }
  }
  return arranged(graph, numbers);
}

/** A node with no place of its own, such as one typed in the source tab, gets a free one. */
export function placesFor(
  written: readonly (readonly [id: string, at: Point | undefined])[],
  size: CardSize,
  arrange: () => Map<string, Point>,
): Map<string, Point> {
  const places = new Map(written.flatMap(([id, at]) => (at ? [[id, at] as const] : [])));
  if (places.size === 0) return arrange();
  for (const [id] of written.filter(([, at]) => !at)) {
    const taken = [...places.values()];
    places.set(id, freePlace(taken, centreOf(taken), size));
  }
  return places;
}

/** Caches the last layout, which is requested on every keystroke until positions are stored. */
export function cached(arrange: typeof layOut, size: CardSize) {
  let latest = { key: '', places: new Map<string, Point>() };
  return (exits: Exits): Map<string, Point> => {
    const key = JSON.stringify([...exits]);
    if (key !== latest.key) latest = { key, places: arrange(exits, size) };
    return latest.places;
  };
}

/** The nearest place to `wanted` where a card has room for its links, searching in a spiral. */
export function freePlace(taken: readonly Point[], wanted: Point, size: CardSize): Point {
  const room = { width: 2 * (size.width + GAP.x), height: 2 * (size.height + GAP.y) };
  for (let step = 0; ; step++) {
    const [radius, angle] = [24 * Math.sqrt(step), step * 2.4];
    const place = rounded([
      wanted[0] + 1.4 * radius * Math.cos(angle),
      wanted[1] + radius * Math.sin(angle),
    ]);
    if (!taken.some((other) => covers(room, other, place))) return place;
  }
}
