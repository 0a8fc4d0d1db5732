import type { Board, Piece, Section } from './model';

/** A piece that starts on a board. */
export interface StandingPiece {
  piece: Piece;
  /** Its centre on the board's figure. */
  at: [x: number, y: number];
  /** Clockwise, in degrees. */
  turn?: number;
}

type Of<Type extends Section['type']> = Extract<Section, { type: Type }>;

export type Thing =
  | Of<'sheet'>
  | (Of<'cards'> & { faceDown?: boolean; note?: string })
  | { type: 'board'; board: Board; pieces: StandingPiece[] }
  /** It is drawn from at random. */
  | { type: 'bag'; name: string; pieces: Piece[] }
  | { type: 'counter'; name: string; value: number };

/** A game as it is laid out on a virtual table. */
export interface Table {
  seats: number;
  /** From the far side to the near one, each from left to right. */
  rows: Thing[][];
}

/** Sections as they lie on a table that is laid for no scenario. Books stay off it. */
export function thingsOf(sections: Section[]): Thing[] {
  return sections.flatMap((section): Thing[] => {
    if (section.type === 'book') return [];
    if (section.type !== 'cutouts') return [section];
    if (section.board) return [{ type: 'board', board: section.board(), pieces: [] }];
    const { name, pieces } = section;
    return pieces.length > 0 ? [{ type: 'bag', name, pieces }] : [];
  });
}
