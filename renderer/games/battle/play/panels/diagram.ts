import { Graph, layout } from '@dagrejs/dagre';
import { BEADS, type Bead, type BeadCounts, type MonsterMove } from '#shared/games/battle';

export const NODE = { width: 196, height: 56 };
export const BEAD_SIZE = 19;
const ELSE_WIDTH = 36;

interface Position {
  x: number;
  y: number;
}

export interface Diagram {
  width: number;
  height: number;
  /** `stays` holds the beads that keep it in the state. */
  nodes: (Position & { move: MonsterMove; stays: Bead[] })[];
  /** `otherwise` is set on the way to a state's `else`, and `width` is that of the label. */
  edges: (Position & {
    from: string;
    beads: Bead[];
    otherwise: boolean;
    width: number;
    path: string;
  })[];
}

/** A smooth line through every point of a route, so that it passes under its beads. */
function curve(points: Position[]): string {
  return points
    .map((to, index) => {
      const from = points[index - 1];
      if (!from) return `M${to.x} ${to.y}`;
      const [before, after] = [points[index - 2] ?? from, points[index + 1] ?? to];
      const span = Math.hypot(to.x - from.x, to.y - from.y);
      const handle = (at: Position, a: Position, b: Position): string => {
        const share = span / 3 / (Math.hypot(b.x - a.x, b.y - a.y) || 1);
        return `${at.x + (b.x - a.x) * share} ${at.y + (b.y - a.y) * share}`;
      };
      return `C${handle(from, before, to)} ${handle(to, after, from)} ${to.x} ${to.y}`;
    })
    .join('');
}

/** The most states that stay readable in one diagram. */
const MOST_STATES = 12;

/** All the states, or of a large machine those that are the fewest draws away from `from`. */
export function statesAround(
  states: ReadonlyMap<string, MonsterMove>,
  from: string,
): MonsterMove[] {
  if (states.size <= MOST_STATES) return [...states.values()];
  const found = new Set([from]);
  for (const id of found) {
    const move = states.get(id);
    for (const next of [move?.otherwise ?? id, ...Object.values(move?.transitions ?? {})]) {
      if (found.size < MOST_STATES) found.add(next);
    }
  }
  return [...found].flatMap((id) => states.get(id) ?? []);
}

/** Only colours that are in the bag get edges. */
export function layOutStates(moves: readonly MonsterMove[], bag: BeadCounts): Diagram {
  const colours = BEADS.filter((colour) => bag[colour] > 0);
  const placeOf = (id: string): string => String(moves.findIndex((move) => move.id === id));
  const links = moves.flatMap((move) =>
    [
      ...[...Map.groupBy(colours, (colour) => move.transitions[colour])].map(([to, beads]) => {
        return { from: move.id, to, beads, otherwise: false, width: beads.length * BEAD_SIZE };
      }),
      {
        from: move.id,
        to: move.otherwise ?? move.id,
        beads: [],
        otherwise: true,
        width: ELSE_WIDTH,
      },
    ].filter(({ to }) => to !== move.id && moves.some(({ id }) => id === to)),
  );

  const graph = new Graph({ multigraph: true }).setGraph({
    rankdir: 'LR',
    nodesep: 34,
    edgesep: 16,
    ranksep: 44,
    marginx: 16,
    marginy: 20,
  });
  for (const { id } of moves) graph.setNode(placeOf(id), { ...NODE });
  for (const { from, to, otherwise, width } of links) {
    const label = { width, height: BEAD_SIZE, labelpos: 'c' };
    graph.setEdge(placeOf(from), placeOf(to), label, String(otherwise));
  }
  layout(graph);

  const { width = 0, height = 0 } = graph.graph() as { width?: number; height?: number };
  return {
    width,
    height,
    nodes: moves.map((move) => {
      const { x, y } = graph.node(placeOf(move.id)) as Position;
      return {
        x,
        y,
        move,
        stays: colours.filter((colour) => move.transitions[colour] === move.id),
      };
    }),
    edges: links.map(({ to, ...link }) => {
      const { x, y, points } = graph.edge(
        placeOf(link.from),
        placeOf(to),
        String(link.otherwise),
      ) as Position & {
        points: Position[];
      };
      return { ...link, x, y, path: curve(points) };
    }),
  };
}
