import { sumOf } from '#shared/kernel';
import type { Point } from '#shared/tabletop/grid';

export type { Point };

/** In the graph's own units, which are pixels at a zoom of 1. */
export interface CardSize {
  width: number;
  height: number;
}

/** A way out of a node: a knob on its rim, from which the link is dragged. */
export interface Port {
  id: string;
  /** Names the port and says where it leads. */
  label: string;
  /** Any CSS colour. */
  colour: string;
  /** A node's id. It may be the port's own node. */
  to: string | null;
  /** `dashed` is for a link that is only implied, `faint` for one that is never taken. */
  line?: 'solid' | 'dashed' | 'faint';
}

export interface GraphNode {
  id: string;
  label: string;
  /** Its centre. */
  at: Point;
  ports: Port[];
}

export interface PortRef {
  node: string;
  port: string;
}

/** Ends a move of nodes with the pointer. It gets the places of those that have moved. */
export type Move = (places: ReadonlyMap<string, Point>) => void;

export function covers(size: CardSize, centre: Point, [x, y]: Point, margin = 0): boolean {
  return (
    Math.abs(x - centre[0]) < size.width / 2 + margin &&
    Math.abs(y - centre[1]) < size.height / 2 + margin
  );
}

export function rounded([x, y]: Point): Point {
  // Adding zero turns -0 into 0, which is all that JSON keeps.
  return [Math.round(x) + 0, Math.round(y) + 0];
}

export function centreOf(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1): number =>
    sumOf(points, (point) => point[axis]) / (points.length || 1);
  return [mean(0), mean(1)];
}
