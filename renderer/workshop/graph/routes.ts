import { centreOf, covers, type CardSize, type GraphNode, type Point, type Port } from './graph';
import { placeToward, pointOnRim, spreadOut, type RimSlot } from './rim';

export const KNOB = 21;

export interface Route {
  node: string;
  port: Port;
  /** The centre of the port's knob. */
  knob: Point;
  /** SVG paths. Null for a port that leads nowhere. */
  link: { line: string; head: string } | null;
}

const HEAD = { length: 10, width: 9, slot: 18 };
const LOOP = 40;
const CLEARANCE = 18;
/** Among more cards than this, finding ways round them would make dragging slow. */
const MOST_AVOIDED = 120;
const BOWS = [0, 70, -70, 130, -130, 200, -200, 290, -290];
const SAMPLES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

const plus = (a: Point, b: Point, times = 1): Point => [a[0] + b[0] * times, a[1] + b[1] * times];
const between = (a: Point, b: Point, part: number): Point => plus(a, plus(b, a, -1), part);
const spanOf = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);
const unit = (way: Point): Point => plus([0, 0], way, 1 / (Math.hypot(...way) || 1));

/** The point toward which a link bends to pass the cards in its way, or the fewest of them. */
function bendOf(from: Point, to: Point, nodes: readonly GraphNode[], size: CardSize): Point {
  const middle = between(from, to, 0.5);
  const across = unit([from[1] - to[1], to[0] - from[0]]);
  const near = nodes.filter(
    ({ at }) => at !== from && at !== to && spanOf(at, middle) < spanOf(from, to) / 2 + size.width,
  );
  let best = { bend: middle, hits: Infinity };
  for (const bow of BOWS) {
    const bend = plus(middle, across, bow);
    const points = SAMPLES.map((t) => between(between(from, bend, t), between(bend, to, t), t));
    const hits = near.filter(({ at }) => points.some((one) => covers(size, at, one, CLEARANCE)));
    if (hits.length < best.hits) best = { bend, hits: hits.length };
    if (best.hits === 0) break;
  }
  return best.bend;
}

/** An arrowhead with its tip at a point, arriving against `outward`. */
function headAt(tip: Point, outward: Point): string {
  const base = plus(tip, outward, HEAD.length);
  const across: Point = [outward[1], -outward[0]];
  return `M${tip}L${plus(base, across, HEAD.width / 2)}L${plus(base, across, -HEAD.width / 2)}Z`;
}

interface End extends RimSlot {
  centre: Point;
}

function routeOf(size: CardSize, start: End, end: End | null, bend: Point | null) {
  const anchor = ({ centre, place }: End, lift: number): { at: Point; way: Point } => {
    const { offset, outward } = pointOnRim(size, place);
    const at = plus(plus(centre, offset), outward, lift);
    return { at, way: bend ? unit(plus(unit(plus(bend, at, -1)), outward, 0.45)) : outward };
  };
  const from = anchor(start, 3);
  if (!end) return { knob: from.at, link: null };
  const to = anchor(end, 1);
  const base = plus(to.at, to.way, HEAD.length - 1);
  const pull = bend ? spanOf(from.at, base) * 0.36 : LOOP;
  const handles = [plus(from.at, from.way, pull), plus(base, to.way, bend ? pull : pull * 0.8)];
  const line = `M${from.at}C${handles.join(' ')} ${base}`;
  return { knob: from.at, link: { line, head: headAt(to.at, to.way) } };
}

/** Each port is placed on the rim where its link leaves, so its knob identifies the link. */
export function routesOf(
  nodes: readonly GraphNode[],
  size: CardSize,
  isInSight: (from: Point, to: Point) => boolean = () => true,
): Route[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const rims = new Map(nodes.map(({ id }) => [id, [] as End[]]));
  const obstacles = nodes.length <= MOST_AVOIDED ? nodes : [];
  const middle = centreOf(nodes.map(({ at }) => at));
  const slot = (node: GraphNode, way: Point, width: number, lane: number): End => {
    const end = { centre: node.at, place: placeToward(size, way) + lane / 100, width };
    rims.get(node.id)?.push(end);
    return end;
  };

  const plans = nodes.flatMap((node) =>
    node.ports.flatMap((port, index) => {
      const target = port.to === null ? undefined : byId.get(port.to);
      if (!isInSight(node.at, (target ?? node).at)) return [];
      const lane = index + 1;
      if (!target || target === node) {
        // Loops and idle ports face away from the other cards, where there is room.
        const away = plus(plus(node.at, middle, -1), [0, -1]);
        const start = slot(node, away, KNOB + 4, target ? lane : lane + node.ports.length);
        const end = target ? slot(node, away, KNOB + 4, lane + 0.5) : null;
        return { node, port, start, end, bend: null };
      }
      // Both directions between two cards share one bend, and keep to their own side of it.
      const [first, second] = node.id < target.id ? [node, target] : [target, node];
      const bend = bendOf(first.at, second.at, obstacles, size);
      const start = slot(node, plus(bend, node.at, -1), KNOB + 3, lane);
      const end = slot(target, plus(bend, target.at, -1), HEAD.slot, -lane);
      return { node, port, start, end, bend };
    }),
  );
  for (const rim of rims.values()) spreadOut(size, rim);
  return plans.map(({ node, port, start, end, bend }) => ({
    node: node.id,
    port,
    ...routeOf(size, start, end, bend),
  }));
}
