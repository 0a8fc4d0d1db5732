import { z } from 'zod';
import { layoutSchema, SIDES, type Layout, type Piece, type Terrain } from '../../schema';
import { canonicalJson } from '#shared/kernel';
import { fold } from '#shared/content/reading/spelling';

/** The terrain of one tile, as a legend has it. */
export type Stack = Layout['legend'][string];

export const WALL: Stack = ['impassable', 'blocking'];

/** What map makers call our terrain. An id or name in the content wins over these. */
export const EVERYDAY_WORDS: Readonly<Record<string, Stack>> = {
  normal: [],
  floor: [],
  ground: [],
  wall: WALL,
  pillar: WALL,
  collision: ['impassable'],
  obstacle: ['impassable'],
  hazard: ['damaging'],
  lava: ['damaging'],
  water: ['difficult'],
  mud: ['difficult'],
  rubble: ['difficult'],
  ice: ['slippery'],
  fog: ['obscuring'],
  smoke: ['obscuring'],
  hole: ['pit'],
  chasm: ['pit'],
};

export function pieceOf(entry: Stack[number]): Piece {
  return typeof entry === 'string' ? { id: entry } : entry;
}

/** Reads and writes terrain as a line of text: `wall`, `elevated, cover`, `trap:stun`. */
export class TerrainWords {
  private readonly stacks = new Map(Object.entries(EVERYDAY_WORDS));
  private readonly byId: Map<string, Terrain>;

  constructor(terrain: readonly Terrain[]) {
    this.byId = new Map(terrain.map((each) => [each.id, each]));
    for (const key of ['name', 'id'] as const) {
      for (const each of terrain)
        if (each.id !== 'normal') this.stacks.set(fold(each[key]), [each.id]);
    }
  }

  get known(): string[] {
    return [...this.byId.keys(), ...Object.keys(EVERYDAY_WORDS)];
  }

  barsEntry(stack: Stack): boolean {
    const terrain = stack.map((entry) => this.byId.get(pieceOf(entry).id));
    return terrain.some((each) => each?.impassable || each?.pit);
  }

  /** Null unless all of the text is terrain. */
  read(text: string): Stack | null {
    if (text.startsWith('[')) return readExact(text);
    if (text.length > 500) return null;
    const parts = text.split(/[,;+]/).filter((part) => part.trim() !== '');
    const stacks = parts.map((part) => {
      const [word = '', ...settings] = part.split(':');
      const stack = this.lookUp(word);
      return stack && this.withSettings(stack, settings);
    });
    return parts.length > 0 && stacks.every((stack) => stack !== null) ? stacks.flat() : null;
  }

  /** Text that reads back as this very stack: words if they can say it, or else JSON. */
  write(stack: Stack): string {
    const pieces = stack.map(pieceOf).map(({ id, effect, facing }) => [id, effect, facing]);
    const words = pieces.map((parts) => parts.filter(Boolean).join(':')).join(', ') || 'normal';
    return canonicalJson(this.read(words)) === canonicalJson(stack) ? words : JSON.stringify(stack);
  }

  /** Gives each effect or side to the terrain that has such a setting. Null if none has. */
  withSettings(stack: Stack, settings: readonly string[]): Stack | null {
    const result = [...stack];
    for (const setting of settings.map(fold).filter(Boolean)) {
      const changes = result.map((entry) => {
        const terrain = this.byId.get(pieceOf(entry).id);
        const effect = terrain?.variants.find(({ id }) => fold(id) === setting)?.id;
        const facing = terrain?.faces ? SIDES.find((side) => side === setting) : undefined;
        return effect ? { effect } : facing && { facing };
      });
      const at = changes.findIndex(Boolean);
      if (at < 0) return null;
      result[at] = { ...pieceOf(result[at]!), ...changes[at] };
    }
    return result;
  }

  /** `Walls 2` and `Pit layer` are terrain too. */
  private lookUp(written: string): Stack | null {
    const word = fold(written);
    const stem = word.replace(/\d+$/, '').replace(/(?:layer|tiles?|terrain)$/, '');
    return (
      this.stacks.get(word) ??
      this.stacks.get(stem) ??
      this.stacks.get(stem.replace(/s$/, '')) ??
      null
    );
  }
}

function readExact(text: string): Stack | null {
  try {
    return z.parse(layoutSchema.shape.legend.unwrap().valueType, JSON.parse(text));
  } catch {
    return null;
  }
}
