import { indexOf, type Point } from '../../../tabletop/grid';
import { Pathfinder, type Footing } from '../../../tabletop/paths';
import type { Codex } from '../content/codex';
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

function combine(codex: Codex, stack: readonly PlacedPiece[]): Tile {
  const terrains = stack.map((piece) => codex.terrain.get(piece.id));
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

/** Ground, compiled for paths and sight. Ground never changes in place, so it is made once. */
export class Field implements Footing {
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
  private readonly tiles: Tile[];
  private readonly lessened = new Map<readonly string[], Field>();
  private finder: Pathfinder | undefined;

  constructor(
    readonly codex: Codex,
    readonly ground: Ground,
    ignored: readonly string[] = [],
  ) {
    const { width, height, cells, stacks } = ground;
    const felt = stacks.map((stack) => stack.filter((piece) => !ignored.includes(piece.id)));
    const tiles = felt.map((stack) => combine(codex, stack));
    const layer = (read: (tile: Tile) => number | boolean): Uint8Array => {
      const values = tiles.map((tile) => Number(read(tile)));
      const result = new Uint8Array(cells.length);
      for (let index = 0; index < cells.length; index++) result[index] = values[cells[index]!]!;
      return result;
    };
    this.width = width;
    this.height = height;
    this.tiles = tiles;
    this.cost = layer((tile) => (tile.impassable || tile.pit ? 0 : tile.cost));
    this.solid = layer((tile) => tile.impassable);
    this.risk = layer((tile) => tile.dangerous);
    this.tricky = layer((tile) => tile.slippery);
    this.opaque = layer((tile) => tile.blocksSight);
    this.haze = layer((tile) => tile.evasion);
    this.hasRisk = tiles.some((tile) => tile.dangerous);
    this.hasOpaque = tiles.some((tile) => tile.blocksSight);
    this.hasHaze = tiles.some((tile) => tile.evasion > 0);
    this.expiresAt = Math.min(...stacks.flat().map((piece) => piece.until ?? Infinity));
  }

  get pathfinder(): Pathfinder {
    return (this.finder ??= new Pathfinder(this));
  }

  at(point: Point): Tile {
    return this.atIndex(indexOf(this, point));
  }

  atIndex(index: number): Tile {
    return this.tiles[this.ground.cells[index]!]!;
  }

  /** The field as a creature walks it: terrain to which it is immune is not there. */
  feltBy(creature: Creature): Field {
    if (creature.kind === 'hero') return this;
    const { immune } = machineOf(this.codex, creature).definition;
    if (immune.length === 0) return this;
    let field = this.lessened.get(immune);
    if (!field) {
      const matters = this.ground.stacks.flat().some((piece) => immune.includes(piece.id));
      field = matters ? new Field(this.codex, this.ground, immune) : this;
      this.lessened.set(immune, field);
    }
    return field;
  }
}

const fields = new WeakMap<Ground, Field>();

export function fieldOf(codex: Codex, ground: Ground): Field {
  let field = fields.get(ground);
  if (field?.codex !== codex) {
    field = new Field(codex, ground);
    fields.set(ground, field);
  }
  return field;
}
