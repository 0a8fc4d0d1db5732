import type { Point, Size } from '#shared/tabletop/grid';

/** In tiles from the picture's top left corner, with fractions. */
export type Line = readonly Point[];

/** Centres are offset slightly, so that a wall through one falls on a definite side of it. */
const CENTRE = [0.5001, 0.50017] as const;
/** Ends this near each other were meant to meet. */
const HAIRLINE = 0.1;
const [WALL, DOOR] = [1, 2];

/** One step between two tiles' centres. `from` is the left or upper one. */
export interface Step {
  from: number;
  to: number;
  /** How far along the step a line crosses it, from 0 to 1. */
  share: number;
}

/** Which steps between neighbouring tiles the walls cross, and which pass a door. */
export class Partitions {
  readonly walls = new Map<number, Step>();
  readonly doors = new Map<number, Step>();
  /** The sides of border tiles that have a wall between their centre and the map's edge. */
  private readonly fenced = new Set<string>();

  /** What lies on each step. The searches ask this for every tile, so it is an array. */
  private readonly kinds: Uint8Array;

  constructor(readonly size: Size) {
    this.kinds = new Uint8Array(size.width * size.height * 2);
  }

  isJoined(a: number, b: number): boolean {
    return this.kinds[this.keyOf(a, b)] !== WALL;
  }

  hasDoor(a: number, b: number): boolean {
    return this.kinds[this.keyOf(a, b)] === DOOR;
  }

  /** Whether one can step off the map from here. */
  isExit(tile: number): boolean {
    const { width, height } = this.size;
    const [x, y] = [tile % width, Math.floor(tile / width)];
    if (x > 0 && y > 0 && x < width - 1 && y < height - 1) return false;
    const sides = [
      x === 0 && `0 -1 ${y}`,
      x === width - 1 && `0 ${x} ${y}`,
      y === 0 && `1 -1 ${x}`,
      y === height - 1 && `1 ${y} ${x}`,
    ];
    return sides.some((side) => side && !this.fenced.has(side));
  }

  /** Returns whether the line parts any two tiles. */
  addWall(line: Line): boolean {
    let parts = false;
    this.trace(line, (step) => {
      this.walls.set(this.keyOf(step.from, step.to), step);
      this.kinds[this.keyOf(step.from, step.to)] = WALL;
      parts = true;
    });
    return parts;
  }

  /** Closes the hairline gaps that drawing by hand leaves between the ends of lines. */
  weld(lines: readonly Line[]): void {
    const ends = new Map<string, Point>();
    for (const end of lines.flatMap((line) => [line[0], line.at(-1)])) {
      if (!end) continue;
      const [x, y] = [Math.round(end[0] / HAIRLINE), Math.round(end[1] / HAIRLINE)];
      for (let cell = 0; cell < 9; cell++) {
        const other = ends.get(`${x - 1 + (cell % 3)} ${y - 1 + Math.floor(cell / 3)}`);
        if (other) this.addWall([end, other]);
      }
      ends.set(`${x} ${y}`, end);
    }
  }

  /** An opening too narrow to cross a step takes the nearest one that its wall crosses. */
  stepsOf(opening: Line): Step[] {
    const steps: Step[] = [];
    this.trace(opening, (step) => steps.push(step));
    return steps.length > 0 ? steps : this.nearestStep(opening);
  }

  addDoor(line: Line): void {
    for (const step of this.stepsOf(line)) {
      this.walls.delete(this.keyOf(step.from, step.to));
      this.kinds[this.keyOf(step.from, step.to)] = DOOR;
      this.doors.set(this.keyOf(step.from, step.to), step);
    }
  }

  private nearestStep(line: Line): Step[] {
    const [start, end] = [line[0], line.at(-1)];
    if (!start || !end) return [];
    const { width, height } = this.size;
    const [x, y] = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
    const isUpright = Math.abs(end[1] - start[1]) >= Math.abs(end[0] - start[0]);
    let [nearest, least]: [Step[], number] = [[], 1.25];
    for (let cell = 0; cell < 18; cell++) {
      const [column, row] = [
        Math.floor(x) - 1 + (cell % 3),
        Math.floor(y) - 1 + (Math.floor(cell / 3) % 3),
      ];
      if (column < 0 || row < 0 || column >= width || row >= height) continue;
      const isAcross = cell < 9;
      const key = (row * width + column) * 2 + (isAcross ? 0 : 1);
      const step = this.walls.get(key) ?? this.doors.get(key);
      if (!step) continue;
      const [dx, dy] = isAcross ? [step.share, 0] : [0, step.share];
      const reach =
        Math.hypot(column + 0.5 + dx - x, row + 0.5 + dy - y) + (isAcross === isUpright ? 0 : 0.5);
      if (reach < least) [nearest, least] = [[step], reach];
    }
    return nearest;
  }

  private keyOf(a: number, b: number): number {
    return Math.min(a, b) * 2 + (Math.abs(a - b) === this.size.width ? 1 : 0);
  }

  /** Finds where each piece of the line crosses the rows of centres, and then the columns. */
  private trace(line: Line, visit: (step: Step) => void): void {
    const { width, height } = this.size;
    for (let index = 1; index < line.length; index++) {
      const [a, b] = [line[index - 1]!, line[index]!];
      for (const along of [0, 1] as const) {
        const across = along === 0 ? 1 : 0;
        const [length, lanes, stride] = along === 0 ? [width, height, 1] : [height, width, width];
        const first = Math.max(0, Math.ceil(Math.min(a[across], b[across]) - CENTRE[across]));
        const last = Math.min(lanes, Math.ceil(Math.max(a[across], b[across]) - CENTRE[across]));
        for (let lane = first; lane < last; lane++) {
          const progress = (lane + CENTRE[across] - a[across]) / (b[across] - a[across]);
          const place = a[along] + progress * (b[along] - a[along]) - CENTRE[along];
          const before = Math.floor(place);
          const from = along === 0 ? lane * width + before : before * width + lane;
          if (before >= 0 && before < length - 1)
            visit({ from, to: from + stride, share: place - before });
          else if (before === -1 || before === length - 1)
            this.fenced.add(`${along} ${before} ${lane}`);
        }
      }
    }
  }
}
