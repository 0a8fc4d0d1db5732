export interface Hex {
  row: number;
  column: number;
  mark: string;
  /** Its centre, for hexes of radius 1. */
  x: number;
  y: number;
}

const WIDTH = Math.sqrt(3);

export function hexesOf(area: string): Hex[] {
  return area.split('/').flatMap((marks, row) =>
    [...marks].map((mark, column) => ({
      row,
      column,
      mark,
      x: (column + (row % 2) / 2) * WIDTH,
      y: row * 1.5,
    })),
  );
}

export function hexOutline({ x, y }: Hex): string {
  const angles = [0, 1, 2, 3, 4, 5].map((corner) => (corner * Math.PI) / 3);
  return angles.map((angle) => `${x + Math.sin(angle)},${y + Math.cos(angle)}`).join(' ');
}
