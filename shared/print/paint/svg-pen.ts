import { fingerprint } from '#shared/kernel';
import { iconShape, rounded } from '../drawing';
import { fade } from './brush';
import type { Gradient, IconPainter, Pen } from './pen';

const LARGEST_SPECK = 2.5;

class SvgGradient implements Gradient {
  readonly stops: [offset: number, colour: string][] = [];

  /** Without a line, it is a glow: it fades from the centre of the disc that it fills. */
  constructor(readonly line?: [number, number, number, number]) {}

  addColorStop(offset: number, colour: string): void {
    this.stops.push([offset, colour]);
  }
}

function numbers(...values: number[]): string {
  return values.map(rounded).join(' ');
}

/** Records what is painted as SVG shapes. */
export class SvgPen implements Pen {
  fillStyle: string | object = '#000000';
  strokeStyle: string | object = '#000000';
  lineWidth = 1;
  lineCap = 'butt';
  lineJoin = 'miter';

  private shapes = '';
  /** Paths of dots by their style. Specks that follow each other share one, which prints sooner. */
  private readonly dots = new Map<string, string>();
  private path = '';
  /** Set while the path is one circle. */
  private circle: [x: number, y: number, radius: number] | null = null;
  private dashes: number[] = [];
  /** How many groups were opened since each `save`. A clip or a transform opens one. */
  private readonly groups = [0];

  get art(): string {
    this.add('');
    return this.shapes + this.groups.map((count) => '</g>'.repeat(count)).join('');
  }

  readonly icon: IconPainter = (...icon) => this.add(iconShape(...icon));

  setLineDash(segments: number[]): void {
    this.dashes = segments;
  }

  createLinearGradient(...line: [number, number, number, number]): Gradient {
    return new SvgGradient(line);
  }

  createRadialGradient(): Gradient {
    return new SvgGradient();
  }

  save(): void {
    this.groups.push(0);
  }

  restore(): void {
    this.add('</g>'.repeat(this.groups.pop() ?? 0));
  }

  translate(x: number, y: number): void {
    this.open(`transform="translate(${numbers(x, y)})"`);
  }

  rotate(radians: number): void {
    this.open(`transform="rotate(${rounded((radians * 180) / Math.PI)})"`);
  }

  clip(): void {
    const id = `c${fingerprint(this.path)}`;
    this.add(`<clipPath id="${id}"><path d="${this.path}"/></clipPath>`);
    this.open(`clip-path="url(#${id})"`);
  }

  beginPath(): void {
    [this.path, this.circle] = ['', null];
  }

  closePath(): void {
    this.path += 'Z';
  }

  moveTo(x: number, y: number): void {
    this.path += `M${numbers(x, y)}`;
  }

  lineTo(x: number, y: number): void {
    this.path += `${this.path ? 'L' : 'M'}${numbers(x, y)}`;
  }

  quadraticCurveTo(...points: [number, number, number, number]): void {
    this.path += `Q${numbers(...points)}`;
  }

  roundRect(x: number, y: number, width: number, height: number, corners: number | number[]): void {
    const radii = [corners].flat().map((radius) => Math.min(radius, width / 2, height / 2));
    const [a = 0, b = a, c = a, d = b] = radii;
    const [right, bottom] = [x + width, y + height];
    const corner = (radius: number, toX: number, toY: number): string =>
      radius > 0 ? `A${numbers(radius, radius, 0, 0, 1, toX, toY)}` : '';
    this.path +=
      `M${numbers(x + a, y)}H${rounded(right - b)}${corner(b, right, y + b)}` +
      `V${rounded(bottom - c)}${corner(c, right - c, bottom)}` +
      `H${rounded(x + d)}${corner(d, x, bottom - d)}V${rounded(y + a)}${corner(a, x + a, y)}Z`;
  }

  ellipse(x: number, y: number, rx: number, ry: number): void {
    const half = (toX: number): string => `A${numbers(rx, ry, 0, 0, 1, toX, y)}`;
    this.circle = rx === ry && !this.path ? [x, y, rx] : null;
    this.path += `M${numbers(x - rx, y)}${half(x + rx)}${half(x - rx)}Z`;
  }

  fill(): void {
    const { fillStyle: paint, circle } = this;
    if (circle && typeof paint === 'string') return this.dot(...circle, paint);
    if (circle && paint instanceof SvgGradient && !paint.line) return this.glow(...circle, paint);
    const fill = this.reference(paint);
    this.add(`<path d="${this.path}" fill="${fill}"/>`);
  }

  stroke(): void {
    const stroke = this.reference(this.strokeStyle);
    const dashes = this.dashes.length > 0 ? ` stroke-dasharray="${this.dashes.join(' ')}"` : '';
    const ends = `stroke-linecap="${this.lineCap}" stroke-linejoin="${this.lineJoin}"`;
    this.add(
      `<path d="${this.path}" fill="none" stroke="${stroke}" stroke-width="${this.lineWidth}" ${ends}${dashes}/>`,
    );
  }

  private open(attribute: string): void {
    this.add(`<g ${attribute}>`);
    this.groups.push((this.groups.pop() ?? 0) + 1);
  }

  /** A short, thick line, which takes a quarter of the room in a PDF that a circle does. */
  private dot(x: number, y: number, radius: number, colour: string): void {
    const isSpeck = radius < LARGEST_SPECK;
    if (!isSpeck) this.add('');
    const style = `stroke="${colour}" stroke-width="${isSpeck ? Math.ceil(2 * radius - 0.5) : rounded(2 * radius)}"`;
    this.dots.set(style, `${this.dots.get(style) ?? ''}M${numbers(x, y)}h.01`);
    if (!isSpeck) this.add('');
  }

  /** After the dots that are waiting. */
  private add(shapes: string): void {
    for (const [style, path] of this.dots)
      this.shapes += `<path d="${path}" fill="none" ${style} stroke-linecap="round"/>`;
    this.dots.clear();
    this.shapes += shapes;
  }

  /** Faint discs within each other. A gradient that fades is a mask in a PDF, and prints slowly. */
  private glow(x: number, y: number, radius: number, { stops }: SvgGradient): void {
    const [, centre = '#00000000'] = stops[0] ?? [];
    const opacity = parseInt(centre.slice(7), 16) / 255;
    const count = Math.round(3 + opacity * 9);
    const colour = fade(centre.slice(0, 7), 1 - (1 - opacity) ** (1 / count));
    for (let ring = 0; ring < count; ring++)
      this.dot(x, y, radius * (1 - (ring + 0.5) / count), colour);
  }

  /** Ids follow from what they name, so that figures can be placed on one page. */
  private reference(paint: string | object): string {
    if (!(paint instanceof SvgGradient)) return paint as string;
    const [x1, y1, x2, y2] = (paint.line ?? []).map(rounded);
    const stops = paint.stops.map(
      ([at, colour]) => `<stop offset="${at}" stop-color="${colour}"/>`,
    );
    const body = `gradientUnits="userSpaceOnUse" x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}">${stops.join('')}`;
    const id = `g${fingerprint(body)}`;
    this.add(`<linearGradient id="${id}" ${body}</linearGradient>`);
    return `url(#${id})`;
  }
}
