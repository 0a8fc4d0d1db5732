import { LIMITS, type BattleMap, type Terrain } from '../../schema';
import { contains, distance, indexOf, pointAt, type Point } from '#shared/tabletop/grid';
import type { FileDiagnostic } from '#shared/content/diagnostics';
import type { Canvas } from './canvas';
import type { Cursor } from '#shared/content/reading/cursor';
import { findRegions } from '#shared/content/maps/regions';
import { pieceOf } from './terrain-words';

export interface Mark {
  at: Point;
  place: Cursor;
}

export interface Marks {
  heroes: Mark[];
  monsters: Mark[];
  /** The main room's tiles, if known. Missing spawns are placed there. */
  stage?: readonly number[];
}

export type TerrainTraits = Pick<Terrain, 'id' | 'impassable' | 'pit' | 'dangerous'>;

const PLACED_HEROES = 4;
const written = ([x, y]: Point): string => `[${x}, ${y}]`;

/** Moves spawns and treasure off blocked tiles, and adds the spawns that a map lacks. */
export class SpawnPlacer {
  private readonly taken = new Set<number>();
  private readonly barring: Set<string>;
  private readonly dangerous: Set<string>;

  constructor(
    private readonly canvas: Canvas,
    terrain: readonly TerrainTraits[],
    private readonly map: Cursor,
    private readonly problems: FileDiagnostic[],
  ) {
    this.barring = new Set(
      terrain.filter((each) => each.impassable || each.pit).map(({ id }) => id),
    );
    this.dangerous = new Set(terrain.filter((each) => each.dangerous).map(({ id }) => id));
  }

  spawns({ heroes, monsters, stage }: Marks): Pick<BattleMap, 'hero_spawns' | 'monster_spawns'> {
    for (const { at } of [...heroes, ...monsters]) {
      if (contains(this.canvas, at)) this.taken.add(indexOf(this.canvas, at));
    }
    const hero_spawns = this.placeAll(heroes, 'hero spawn');
    const monster_spawns = this.placeAll(monsters, 'monster spawn');
    if (hero_spawns[0] && monster_spawns[0]) return { hero_spawns, monster_spawns };
    const room = this.roomFor(hero_spawns[0] ?? monster_spawns[0], stage);
    const made: string[] = [];
    const ends = this.endsOf(room);
    const farFrom = (other: Point): Point =>
      distance(other, ends[0]) > distance(other, ends[1]) ? ends[0] : ends[1];
    if (monster_spawns.length === 0) {
      monster_spawns.push(
        this.nearestFree(hero_spawns[0] ? farFrom(hero_spawns[0]) : ends[1], room),
      );
      made.push('monster');
    }
    if (hero_spawns.length === 0) {
      const near = farFrom(monster_spawns[0]!);
      const count = Math.max(1, Math.min(PLACED_HEROES, room.length - monster_spawns.length));
      for (let placed = 0; placed < count; placed++) hero_spawns.push(this.nearestFree(near, room));
      made.unshift('hero');
    }
    const where = made.map((who) => written((who === 'hero' ? hero_spawns : monster_spawns)[0]!));
    const message = `the map has no ${made.join(' or ')} spawns, so they are put at ${where.join(' and ')}`;
    this.problems.push(this.map.warning(message));
    return { hero_spawns, monster_spawns };
  }

  place({ at, place }: Mark, what: string): Point {
    const isOnMap = contains(this.canvas, at);
    if (isOnMap && this.isOpen(indexOf(this.canvas, at))) return at;
    const moved = this.nearestFree(at);
    const cause = isOnMap ? 'is on a tile where nobody can stand' : 'is off the map';
    const message = `the ${what} at ${written(at)} ${cause}, so it is moved to ${written(moved)}`;
    this.problems.push(place.warning(message));
    return moved;
  }

  placeAll(marks: readonly Mark[], what: string, most: number = LIMITS.creatures): Point[] {
    const message = `a map has at most ${most} of a ${what}, so those from here on are left out`;
    if (marks[most]) this.problems.push(marks[most].place.warning(message));
    return marks.slice(0, most).map((mark) => this.place(mark, what));
  }

  private has(tile: number, ids: Set<string>): boolean {
    return this.canvas.stackAt(tile).some((entry) => ids.has(pieceOf(entry).id));
  }

  private isOpen(tile: number): boolean {
    return !this.has(tile, this.barring);
  }

  /** The open tiles that join a spawn; or else the largest such room, on the stage if there is one. */
  private roomFor(spawn: Point | undefined, stage?: readonly number[]): number[] {
    const regions = findRegions(this.canvas, (tile) => this.isOpen(tile));
    const roomOf = (tile: number): number[] => regions.tiles[regions.of[tile] ?? -1] ?? [];
    const largest = (rooms: number[][]): number[] =>
      rooms.reduce((best, room) => (room.length > best.length ? room : best), []);
    const room = spawn ? roomOf(indexOf(this.canvas, spawn)) : largest(stage?.map(roomOf) ?? []);
    const staged = stage?.filter((tile) => roomOf(tile) === room) ?? [];
    return [staged, room].find((tiles) => tiles.length > 1) ?? largest(regions.tiles);
  }

  /** Two places well apart on the room's longer axis. */
  private endsOf(room: readonly number[]): [Point, Point] {
    // How many of the room's tiles lie in each column and row: quantiles without a sort.
    const { width, height } = this.canvas;
    const [xs, ys] = [new Int32Array(width), new Int32Array(height)];
    for (const tile of room) {
      xs[tile % width]!++;
      ys[Math.floor(tile / width)]!++;
    }
    const at = (counts: Int32Array, share: number): number => {
      let skipped = Math.floor(room.length * share);
      return Math.max(
        0,
        counts.findIndex((count) => (skipped -= count) < 0),
      );
    };
    const isWide = at(xs, 0.85) - at(xs, 0.15) >= at(ys, 0.85) - at(ys, 0.15);
    const end = (share: number): Point => [
      at(xs, isWide ? share : 0.5),
      at(ys, isWide ? 0.5 : share),
    ];
    return [end(0.15), end(0.85)];
  }

  /** Takes the nearest tile that is open and free, and harmless if there is such a one. */
  private nearestFree(near: Point, room?: readonly number[]): Point {
    const { width, height } = this.canvas;
    let [best, bestScore] = [-1, Infinity];
    for (let index = 0; index < (room?.length ?? width * height); index++) {
      const tile = room?.[index] ?? index;
      const reach = Math.hypot((tile % width) - near[0], Math.floor(tile / width) - near[1]);
      if (reach >= bestScore || this.taken.has(tile) || !this.isOpen(tile)) continue;
      const score = reach + (this.has(tile, this.dangerous) ? width + height : 0);
      if (score < bestScore) [best, bestScore] = [tile, score];
    }
    if (best < 0 && room) return this.nearestFree(near);
    if (best < 0)
      this.map.fail('the map has too few free tiles for heroes and a monster to stand on');
    this.taken.add(best);
    return pointAt(this.canvas, best);
  }
}
