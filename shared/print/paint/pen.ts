export interface Gradient {
  addColorStop(offset: number, colour: string): void;
}

export type Paint = string | Gradient;

/** The part of a canvas that the board's art needs, so that the same art can be printed. */
export interface Pen {
  fillStyle: string | object;
  strokeStyle: string | object;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  setLineDash(segments: number[]): void;
  createLinearGradient(x1: number, y1: number, x2: number, y2: number): Gradient;
  createRadialGradient(...circles: [number, number, number, number, number, number]): Gradient;
  save(): void;
  restore(): void;
  translate(x: number, y: number): void;
  rotate(radians: number): void;
  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void;
  roundRect(x: number, y: number, width: number, height: number, corners: number | number[]): void;
  /** Only whole, upright ellipses are printed. */
  ellipse(x: number, y: number, rx: number, ry: number, turn: 0, from: 0, to: number): void;
  fill(): void;
  stroke(): void;
  clip(): void;
}

/** Draws an icon of the bundled set, centred. */
export type IconPainter = (
  name: string,
  x: number,
  y: number,
  size: number,
  colour: string,
) => void;
