import { textWidth } from './letter-widths';
import type { Box, Figure, Label } from './model';

export const INK = '#2b2620';
export const MUTED = '#675e52';
export const RULE = '#b8ad9a';
export const BRASS = '#8a6420';
export const WHITE = '#ffffff';

/** The side of the square that icons are drawn in. */
export const ICON_BOX = 512;

export interface Style {
  fill?: string;
  /** A background, which ink-saving leaves white. */
  wash?: string;
  stroke?: string;
  width?: number;
  dash?: string;
  roundEnds?: boolean;
}

/** Shapes to repeat. Their paths are relative, and start from its centre. */
export type Stamp = { path: string; style: Style }[];

type LabelStyle = Partial<Pick<Label, 'size' | 'align' | 'font' | 'colour'>>;

const PICTURE = /^picture:([0-9a-f]{64})$/;

export function pictureOf(icon: string): string | undefined {
  return PICTURE.exec(icon)?.[1];
}

/** Mixes two colours: an `amount` of 0 gives the first, and 1 the second. */
export function blend(colour: string, other: string, amount: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [from = 0, to = 0] = [colour, other].map((hex) => parseInt(hex.slice(at, at + 2), 16));
    return Math.round(from + (to - from) * amount);
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** The colour mixed with white. A `strength` of 1 leaves it as it is. */
export function tint(colour: string, strength: number): string {
  return blend(WHITE, colour, strength);
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}

function attributes({ fill, wash, stroke, width = 0.6, dash, roundEnds }: Style): string {
  const line = stroke ? ` stroke="${stroke}" stroke-width="${rounded(width)}"` : '';
  const dashes = dash ? ` stroke-dasharray="${dash}"` : '';
  return `fill="${wash ?? fill ?? 'none'}"${wash ? ' class="wash"' : ''}${line}${dashes}${roundEnds ? ' stroke-linecap="round"' : ''}`;
}

/** An icon, centred on the point. `svgOf` adds the shapes that it refers to. */
export function iconShape(
  name: string,
  x: number,
  y: number,
  size: number,
  colour: string,
): string {
  const place = `translate(${x - size / 2} ${y - size / 2}) scale(${size / ICON_BOX})`;
  return `<use href="#${name.replace(/[^a-z0-9-]/g, '') || 'none'}" transform="${place}" color="${colour}"/>`;
}

/** A disc with a rim, drawn as two short, thick lines, which prints faster than a circle. */
export function disc(radius: number, fill: string, rim: number): Stamp {
  return [
    { path: 'h.01', style: { stroke: INK, width: 2 * radius + rim, roundEnds: true } },
    { path: 'h.01', style: { stroke: fill, width: 2 * radius - rim, roundEnds: true } },
  ];
}

/** Builds a figure, from the back to the front. */
export class Drawing implements Figure {
  art = '';
  labels: Label[] = [];
  pictures: Figure['pictures'] = [];
  spare: Box[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  get bounds(): Box {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  rect({ x, y, width, height }: Box, style: Style, radius = 0): void {
    this.art += `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" ${attributes(style)}/>`;
  }

  circle(x: number, y: number, radius: number, style: Style): void {
    this.art += `<circle cx="${x}" cy="${y}" r="${radius}" ${attributes(style)}/>`;
  }

  path(data: string, style: Style): void {
    this.art += `<path d="${data}" stroke-linejoin="round" ${attributes(style)}/>`;
  }

  /** Copies that do not overlap, as one path for each shape: far quicker to print than icons. */
  stamp(stamp: Stamp, centres: [number, number][], scale = 1): void {
    const starts = centres.map(([x, y]) => `M${rounded(x / scale)} ${rounded(y / scale)}`);
    const size = scale === 1 ? '' : `transform="scale(${scale.toFixed(4)})" `;
    for (const { path, style } of stamp)
      this.art += `<path d="${starts.join(path)}${path}" ${size}${attributes(style)}/>`;
  }

  /** Centred on the point. */
  icon(name: string, x: number, y: number, size: number, colour = INK): void {
    const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
    const picture = pictureOf(name);
    if (picture) return void this.pictures.push({ picture, box, window: box, round: true });
    this.art += iconShape(name, x, y, size, colour);
  }

  label(text: string, { x, y, width, height }: Box, style: LabelStyle = {}): void {
    const { size = 8, align = 'center', font = 'body', colour = INK } = style;
    const fits = textWidth(text, font) * size <= width;
    if (text) this.labels.push({ text, x, y, width, height, size, align, font, colour, fits });
  }

  /** A short label, centred on the point. */
  mark(text: string, x: number, y: number, style: LabelStyle = {}): void {
    const { size = 8, font = 'body' } = style;
    const width = textWidth(text, font) * size + 1;
    this.label(text, { x: x - width / 2, y: y - size, width, height: 2 * size }, style);
  }

  /** The part inside a box. A label is kept if its centre is inside. */
  cut({ x, y, width, height } = this.bounds): Figure {
    const part = new Drawing(width, height);
    part.place(this, -x, -y);
    part.art = `<svg width="${width}" height="${height}">${part.art}</svg>`;
    part.labels = part.labels.filter((label) => {
      const [across, down] = [label.x + label.width / 2, label.y + label.height / 2];
      return across >= 0 && across < width && down >= 0 && down < height;
    });
    return part;
  }

  place(figure: Figure, x: number, y: number): void {
    const moved = <Moved extends Box>(box: Moved): Moved => ({
      ...box,
      x: box.x + x,
      y: box.y + y,
    });
    this.art += `<g transform="translate(${x} ${y})">${figure.art}</g>`;
    this.labels.push(...figure.labels.map(moved));
    for (const one of figure.pictures) {
      this.pictures.push({ ...one, box: moved(one.box), window: moved(one.window) });
    }
  }
}

/** A figure's shapes as a whole SVG document, with the icons that they use. */
export function svgOf(
  figure: Figure,
  shapesOf: (icon: string) => string,
  inkSaving = false,
): string {
  const { width, height, art } = figure;
  const used = new Set([...art.matchAll(/<use href="#([^"]+)"/g)].map(([, name = '']) => name));
  const icons = [...used].map((name) => `<g id="${name}">${shapesOf(name)}</g>`);
  const shapes = inkSaving ? art.replace(/fill="#\w+" class="wash"/g, `fill="${WHITE}"`) : art;
  // A point of room on every side keeps a line on the edge whole.
  const frame = `width="${width + 2}" height="${height + 2}" viewBox="-1 -1 ${width + 2} ${height + 2}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}><defs>${icons.join('')}</defs>${shapes}</svg>`;
}
