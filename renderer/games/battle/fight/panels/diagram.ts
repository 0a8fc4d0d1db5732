import { Graph, layout } from '@dagrejs/dagre';
import {
  BEADS,
  type Bead,
  type BeadCounts,
  type MonsterMove,
} from '../../../../../shared/games/battle';

export const NODE = { width: 196, height: 56 };
export const BEAD_SIZE = 19;

interface Spot {
  x: number;
  y: number;
}

export interface Diagram {
  width: number;
  height: number;
  /** `stays` holds the beads that keep it in the state. */
  nodes: (Spot & { move: MonsterMove; stays: Bead[] })[];
  edges: (Spot & { from: string; beads: Bead[]; path: string })[];
}

/** Rounds the corners of a route. */
function curve(points: Spot[]): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1];
      if (index === 0) return `M${x} ${y}`;
      if (!next) return `L${x} ${y}`;
      return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
    })
    .join('');
}

/** Only colours that the bag holds lead anywhere. */
export function layOutStates(moves: readonly MonsterMove[], bag: BeadCounts): Diagram {
  const colours = BEADS.filter((colour) => bag[colour] > 0);
  const placeOf = (id: string): string => String(moves.findIndex((move) => move.id === id));
  const links = moves.flatMap((move) =>
    [...Map.groupBy(colours, (colour) => move.transitions[colour])]
      .filter(([to]) => to !== move.id)
      .map(([to, beads]) => ({ from: move.id, to, beads })),
  );

  const graph = new Graph().setGraph({
    rankdir: 'LR',
    nodesep: 34,
    edgesep: 16,
    ranksep: 44,
    marginx: 16,
    marginy: 20,
  });
  for (const { id } of moves) graph.setNode(placeOf(id), { ...NODE });
  for (const { from, to, beads } of links) {
    graph.setEdge(placeOf(from), placeOf(to), {
      width: beads.length * BEAD_SIZE,
      height: BEAD_SIZE,
      labelpos: 'c',
    });
  }
  layout(graph);

  const { width = 0, height = 0 } = graph.graph() as { width?: number; height?: number };
  return {
    width,
    height,
    nodes: moves.map((move) => {
      const { x, y } = graph.node(placeOf(move.id)) as Spot;
      return {
        x,
        y,
        move,
        stays: colours.filter((colour) => move.transitions[colour] === move.id),
      };
    }),
    edges: links.map(({ from, to, beads }) => {
      const { x, y, points } = graph.edge(placeOf(from), placeOf(to)) as Spot & { points: Spot[] };
      return { x, y, from, beads, path: curve(points) };
    }),
  };
}
