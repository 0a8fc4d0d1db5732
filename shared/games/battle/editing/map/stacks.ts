import { SIDES, type ContentIndex, type Layout, type Piece, type Side } from '../..';

/** All the terrain on one tile. Its order has no meaning. */
export type Stack = readonly Piece[];
export type LegendEntry = Layout['legend'][string];

export function stackOfEntry(entry: LegendEntry): Stack {
  return entry.map((piece) => (typeof piece === 'string' ? { id: piece } : piece));
}

/** As short as the format allows: a piece without settings is its id. */
export function entryOfStack(stack: Stack): LegendEntry {
  return stack.map((piece) => (Object.keys(piece).length === 1 ? piece.id : piece));
}

/** Equal for stacks that hold the same pieces, in any order. */
export function stackKey(stack: Stack): string {
  const keys = stack.map(({ id, effect = '', facing = 'north' }) =>
    [id, effect, facing].join('\t'),
  );
  return keys.sort().join('\n');
}

/** The most pieces that the format allows on a tile. */
export const TALLEST_STACK = 16;

export function withoutTerrain(stack: Stack, unwanted: Stack): Stack {
  return stack.filter(({ id }) => !unwanted.some((piece) => piece.id === id));
}

/** A tile holds each terrain once, so a piece replaces one of its own kind. */
export function withTerrain(stack: Stack, added: Stack): Stack {
  const renewed = stack.map((old) => added.find(({ id }) => id === old.id) ?? old);
  return [...renewed, ...withoutTerrain(added, stack)].slice(0, TALLEST_STACK);
}

export type Turn = 'flip-across' | 'flip-down' | 'clockwise' | 'anticlockwise';

/** Where north, east, south and west end up. */
const TURNED: Record<Turn, readonly Side[]> = {
  'flip-across': ['north', 'west', 'south', 'east'],
  'flip-down': ['south', 'east', 'north', 'west'],
  clockwise: ['east', 'south', 'west', 'north'],
  anticlockwise: ['west', 'north', 'east', 'south'],
};

export function turnStack(lookup: ContentIndex, stack: Stack, turn: Turn): Stack {
  return stack.map((piece) => {
    if (!lookup.terrain.find(piece.id)?.faces) return piece;
    const { facing = 'north', ...rest } = piece;
    const turned = TURNED[turn][SIDES.indexOf(facing)];
    return turned === 'north' ? rest : { ...rest, facing: turned };
  });
}
