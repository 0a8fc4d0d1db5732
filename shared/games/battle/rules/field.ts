import { indexOf, type Point } from '#shared/tabletop/grid';
import { Pathfinder, type Finder, type WalkGrid } from '#shared/tabletop/paths';
import { SquarePathfinder, tilesEntered, tilesUnder, type Square } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import type { Term } from '../events';
import type { Side, Terrain } from '../schema';
import type { Creature, Ground, PlacedPiece } from '../state';
import { machineOf } from './creatures';

/** What all the terrain on one tile adds up to. */
export interface Tile {
  cost: number;
  impassable: boolean;
  pit: boolean;
  slippery: boolean;
  narrow: boolean;
  blocksSight: boolean;
  dangerous: boolean;
  triggers: Terrain['triggers'];
  facings: Side[];
  evasion: number;
  rangedAgility: Term | null;
  rangedGuard: Term | null;
}

type Footstep = Pick<Tile, 'impassable' | 'pit' | 'slippery' | 'dangerous' | 'triggers'>;

function combine(lookup: ContentIndex, stack: readonly PlacedPiece[]): Tile {
  const terrains = stack.map((piece) => lookup.terrain.get(piece.id));
  const best = (key: 'ranged_agility' | 'ranged_guard'): Term | null => {
    const top = terrains.filter((one) => one[key] > 0).sort((a, b) => b[key] - a[key])[0];
    return top ? { source: top.name, amount: top[key] } : null;
  };
  return {
    cost: Math.max(1, ...terrains.map((terrain) => terrain.cost)),
    impassable: terrains.some((terrain) => terrain.impassable),
    pit: terrains.some((terrain) => terrain.pit),
    slippery: terrains.some((terrain) => terrain.slippery),
    narrow: terrains.some((terrain) => terrain.narrow),
    blocksSight: terrains.some((terrain) => terrain.blocks_sight),
    dangerous: terrains.some((terrain) => terrain.dangerous),
    triggers: terrains.flatMap((terrain) => terrain.triggers),
    facings: stack.flatMap((piece, at) => (terrains[at]?.faces ? [piece.facing ?? 'north'] : [])),
    evasion: Math.max(0, ...terrains.map((terrain) => terrain.evasion)),
    rangedAgility: best('ranged_agility'),
    rangedGuard: best('ranged_guard'),
  };
}

function holdsAny(stack: readonly PlacedPiece[], ids: readonly string[]): boolean {
  return ids.length > 0 && stack.some(({ id }) => ids.includes(id));
}

const combined = new WeakMap<ContentIndex, Map<string, Tile>>();

/** Few different stacks ever occur, and terrain changes make the same ones again and again. */
function tileOf(
  lookup: ContentIndex,
  stack: readonly PlacedPiece[],
  ignored: readonly string[],
): Tile {
  let known = combined.get(lookup);
  if (!known) combined.set(lookup, (known = new Map<string, Tile>()));
  let key = '';
  for (const { id, facing } of stack) {
    if (!ignored.includes(id)) key = key === '' && !facing ? id : `${key}\n${id}\n${facing}`;
  }
  let tile = known.get(key);
  if (!tile) {
    tile = combine(
      lookup,
      stack.filter((piece) => !ignored.includes(piece.id)),
    );
    known.set(key, tile);
  }
  return tile;
}

/** What paths and sight read from a tile, each kept as one array over the whole map. */
const LAYERS = {
  cost: (tile: Tile) => (tile.impassable || tile.pit ? 0 : tile.cost),
  solid: (tile: Tile) => Number(tile.impassable),
  risk: (tile: Tile) => Number(tile.dangerous),
  tricky: (tile: Tile) => Number(tile.slippery),
  opaque: (tile: Tile) => Number(tile.blocksSight),
  haze: (tile: Tile) => Math.min(255, tile.evasion),
};

/** Ground, compiled for paths and sight. Ground never changes in place, so it is made once. */
export class Field implements WalkGrid {
  readonly width: number;
  readonly height: number;
  readonly cost: Uint8Array;
  readonly solid: Uint8Array;
  readonly risk: Uint8Array;
  readonly tricky: Uint8Array;
  readonly opaque: Uint8Array;
  readonly haze: Uint8Array;
  readonly hasRisk: boolean;
  readonly hasOpaque: boolean;
  readonly hasHaze: boolean;
  /** The tick at which the first of its terrain goes away. */
  readonly expiresAt: number;
  readonly pathfinder: Pathfinder;
  private readonly cells: readonly number[];
  private readonly tiles: Tile[];
  private readonly ignores: boolean;
  private readonly lessened: { immune: readonly string[]; field: Field }[] = [];

  /** `like` is a field of the same size, whose unchanged parts this one shares. */
  constructor(
    readonly lookup: ContentIndex,
    readonly ground: Ground,
    like?: Field,
    ignored: readonly string[] = [],
  ) {
    const { width, height, cells, stacks } = ground;
    const kin = like?.lookup === lookup && !like.ignores ? like : undefined;
    const tiles = stacks.map(
      (stack) =>
        (holdsAny(stack, ignored) ? undefined : kin?.tileFor(stack)) ??
        tileOf(lookup, stack, ignored),
    );
    const changed: number[] = [];
    const oldTiles = like?.tiles;
    const oldCells = like?.cells ?? cells;
    for (let index = 0; index < cells.length; index++) {
      if (!oldTiles || oldTiles[oldCells[index]!] !== tiles[cells[index]!]) changed.push(index);
    }
    const layer = (old: Uint8Array | undefined, read: (tile: Tile) => number): Uint8Array => {
      let values = old ?? new Uint8Array(cells.length);
      const byStack = tiles.map(read);
      for (const index of changed) {
        const value = byStack[cells[index]!]!;
        if (values[index] === value) continue;
        if (values === old) values = old.slice();
        values[index] = value;
      }
      return values;
    };
    this.width = width;
    this.height = height;
    this.cells = cells;
    this.tiles = tiles;
    this.ignores = ignored.length > 0;
    this.cost = layer(like?.cost, LAYERS.cost);
    this.solid = layer(like?.solid, LAYERS.solid);
    this.risk = layer(like?.risk, LAYERS.risk);
    this.tricky = layer(like?.tricky, LAYERS.tricky);
    this.opaque = layer(like?.opaque, LAYERS.opaque);
    this.haze = layer(like?.haze, LAYERS.haze);
    this.hasRisk = tiles.some((tile) => tile.dangerous);
    this.hasOpaque = tiles.some((tile) => tile.blocksSight);
    this.hasHaze = tiles.some((tile) => tile.evasion > 0);
    this.expiresAt = Infinity;
    for (const stack of stacks) {
      for (const { until } of stack) if (until && until < this.expiresAt) this.expiresAt = until;
    }
    this.pathfinder = new Pathfinder(this, like?.pathfinder);
  }

  private tileFor(stack: readonly PlacedPiece[]): Tile | undefined {
    const place = this.ground.stacks.indexOf(stack);
    return place < 0 ? undefined : this.tiles[place];
  }

  at(point: Point): Tile {
    return this.atIndex(indexOf(this, point));
  }

  atIndex(index: number): Tile {
    return this.tiles[this.cells[index]!]!;
  }

  /** The pathfinder for a creature of this size. */
  finderFor({ size }: Square): Finder {
    return size ? new SquarePathfinder(this, size) : this.pathfinder;
  }

  /** What a step meets. A large monster falls only if all of it is over a pit. */
  stepOnto({ size }: Square, from: Point, to: Point): Footstep {
    if (!size) return this.at(to);
    const tiles = tilesEntered(size, from, to).map((tile) => this.at(tile));
    return {
      impassable: tiles.some((tile) => tile.impassable),
      pit: tilesUnder({ at: to, size }).every((tile) => this.at(tile).pit),
      slippery: tiles.some((tile) => tile.slippery),
      dangerous: tiles.some((tile) => tile.dangerous),
      triggers: tiles.flatMap((tile) => tile.triggers),
    };
  }

  /** The field as a creature walks it: terrain to which it is immune is not there. */
  feltBy(creature: Creature): Field {
    if (creature.kind === 'hero') return this;
    const { immune } = machineOf(this.lookup, creature).definition;
    for (const known of this.lessened) if (known.immune === immune) return known.field;
    const matters = this.ground.stacks.some((stack) => holdsAny(stack, immune));
    const field = matters ? new Field(this.lookup, this.ground, this, immune) : this;
    this.lessened.push({ immune, field });
    return field;
  }
}

const fields = new WeakMap<Ground, Field>();
/** Nearly every call asks for the same field as the one before. */
let latest: Field | undefined;

export function fieldOf(lookup: ContentIndex, ground: Ground): Field {
  if (latest?.ground === ground && latest.lookup === lookup) return latest;
  let field = fields.get(ground);
  if (field?.lookup !== lookup) {
    const sameSize = latest?.width === ground.width && latest.height === ground.height;
    field = new Field(lookup, ground, sameSize ? latest : undefined);
    fields.set(ground, field);
  }
  return (latest = field);
}
