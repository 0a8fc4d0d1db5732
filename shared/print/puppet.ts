import { blend } from './drawing';

// A jointed figure as vector data, which the board animates and print draws at rest. It stands on
// the origin, is `PUPPET_SIZE` high and wide, and looks at the viewer or to the right.

export const PUPPET_SIZE = 200;

export interface Shape {
  /** `solid` is outlined and shaded, `glow` shines, and `line` is not filled. */
  kind: 'solid' | 'flat' | 'glow' | 'line';
  colour: string;
  path: string;
  width?: number;
}

export interface Limb {
  shapes: Shape[];
  /** Drawn a second time, mirrored. */
  paired?: true;
  /** Shown only with, or only without, this trait of the piece. */
  with?: string;
  without?: string;
  joint?: [x: number, y: number];
  /** Degrees clockwise about the joint: drawn back for a blow, at its end, and in mid-step. */
  poised?: number;
  struck?: number;
  stride?: number;
}

/** From the back to the front. */
export type Puppet = readonly Limb[];

export const solid = (colour: string, path: string): Shape => ({ kind: 'solid', colour, path });
export const flat = (colour: string, path: string): Shape => ({ kind: 'flat', colour, path });
export const glowing = (colour: string, path: string): Shape => ({ kind: 'glow', colour, path });

export function stroke(colour: string, width: number, path: string): Shape {
  return { kind: 'line', colour, path, width };
}

export function ellipse(x: number, y: number, rx: number, ry = rx): string {
  const half = `a${rx} ${ry} 0 1 0`;
  return `M${x - rx} ${y}${half} ${2 * rx} 0${half} ${-2 * rx} 0Z`;
}

export const OUTLINE = { colour: '#17110d', width: 2.2 };

/** A solid is filled dark, then within itself with its colour and a light edge, each shifted. */
export function shadingOf(colour: string): { dark: string; light: string } {
  return { dark: blend(colour, '#1a1024', 0.42), light: blend(colour, '#fff6e0', 0.45) };
}
export const SHIFTS = { colour: [-3.5, -4.5], light: [1.6, 2] } as const;

/** Each limb that shows, with -1 for a mirrored one. */
export function limbsOf(puppet: Puppet, traits: readonly string[] = []): [Limb, 1 | -1][] {
  return puppet
    .filter((limb) => !limb.with || traits.includes(limb.with))
    .filter((limb) => !limb.without || !traits.includes(limb.without))
    .flatMap((limb) =>
      (limb.paired ? ([-1, 1] as const) : ([1] as const)).map((side): [Limb, 1 | -1] => [
        limb,
        side,
      ]),
    );
}

function shapeSvg({ kind, colour, path, width }: Shape, side: number, id: string): string {
  const drawn = (style: string, [x, y]: readonly [number, number] = [0, 0]): string =>
    `<path d="${path}" transform="translate(${x * side} ${y})" ${style}/>`;
  const line = (paint: string, wide = OUTLINE.width): string =>
    `fill="none" stroke="${paint}" stroke-width="${wide}"`;
  if (kind === 'line') return drawn(line(colour, width));
  if (kind !== 'solid') return drawn(`fill="${colour}"`);
  const { dark, light } = shadingOf(colour);
  const lit = drawn(`fill="${colour}"`, SHIFTS.colour) + drawn(line(light), SHIFTS.light);
  return [
    drawn(`fill="${dark}"`),
    `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${lit}</g>`,
    drawn(line(OUTLINE.colour)),
  ].join('');
}

/** SVG shapes of the figure at rest. `id` must be unique in the document. */
export function puppetSvg(puppet: Puppet, id: string, traits?: readonly string[]): string {
  const limbs = limbsOf(puppet, traits).map(([{ shapes }, side], limb) => {
    const drawn = shapes.map((shape, at) => shapeSvg(shape, side, `${id}-${limb}-${at}`));
    return `<g transform="scale(${side} 1)">${drawn.join('')}</g>`;
  });
  return `<g stroke-linejoin="round" stroke-linecap="round">${limbs.join('')}</g>`;
}
