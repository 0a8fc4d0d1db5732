import { scatter } from './curves';
import { block, define, disc, element, faded, shape, stops, type Drawing } from './svg';

export const WIDTH = 600;
export const HEIGHT = 400;

/** A scene's whole palette: the colour of anything, from the light (0) to the nearest shadow (1). */
export type Tone = (depth: number) => string;

function ramp(...colours: string[]): Tone {
  const channel = (index: number, start: number): number =>
    parseInt(colours[Math.min(index, colours.length - 1)]?.slice(start, start + 2) ?? '', 16);
  return (depth) => {
    const at = depth * (colours.length - 1);
    const [index, part] = [Math.floor(at), at % 1];
    const mixed = [1, 3, 5].map((start) =>
      Math.round(channel(index, start) * (1 - part) + channel(index + 1, start) * part),
    );
    return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
  };
}

export const SUNSET = ramp('#fff0bd', '#ffb265', '#ee6a55', '#9c3560', '#47204f', '#130b22');
export const LAGOON = ramp('#fffbe0', '#c9eccf', '#6cc4ba', '#2b8794', '#164a63', '#07182a');
export const FOREST = ramp('#fbf7c0', '#bfdd8b', '#5fae7c', '#26756a', '#11434a', '#05161d');
export const MARSH = ramp('#f6eeb8', '#c5c58a', '#82966c', '#4a6655', '#243b3b', '#0a1417');
export const NIGHT = ramp('#eef6ff', '#9cc0e6', '#5578b8', '#2f4180', '#191f4b', '#070818');
export const TEMPEST = ramp('#f0fbf7', '#a3c4c4', '#5c848f', '#345165', '#1b2a3e', '#080d18');
export const EMBER = ramp('#fff2c2', '#ffbf5e', '#dd7433', '#8f3727', '#451a21', '#14080f');
export const GOLD = ramp('#fffadb', '#ffd884', '#e8a257', '#a8654b', '#55364a', '#181223');
export const DAWN = ramp('#fff8e1', '#ffd2ad', '#ee9fa4', '#9678ac', '#474680', '#141634');

function filtered(steps: Drawing, drawing: Drawing): Drawing {
  // Thick lines reach well outside the box that a filter is measured by.
  const region = {
    x: -0.3,
    y: -0.8,
    width: 1.6,
    height: 2.6,
    'color-interpolation-filters': 'sRGB',
  };
  const [filter, definition] = define('filter', region, steps);
  return [definition, element('g', { filter }, drawing)];
}

function flood(colour: string, mask: string): Drawing {
  return [
    element('feFlood', { 'flood-color': colour }),
    element('feComposite', { in2: mask, operator: 'in' }),
  ];
}

export function silhouette(colour: string, drawing: Drawing): Drawing {
  const glowless = element('feFuncA', { type: 'linear', slope: 2.5, intercept: -1.2 });
  const solid = element('feComponentTransfer', { result: 'solid' }, glowless);
  return filtered([solid, flood(colour, 'solid')], drawing);
}

/** Colours the edges of a drawing that face the given way. */
export function rimmed(colour: string, dx: number, dy: number, drawing: Drawing): Drawing {
  const steps = [
    element('feOffset', { in: 'SourceAlpha', dx: -dx, dy: -dy }),
    element('feComposite', { in: 'SourceAlpha', operator: 'out', result: 'edge' }),
    flood(colour, 'edge'),
    element('feComposite', { in2: 'SourceGraphic', operator: 'atop' }),
  ];
  return filtered(steps, drawing);
}

export function glow(x: number, y: number, radius: number, colour: string, strength = 1): Drawing {
  const falloff = ['ff', '90', '48', '1c', '00'].map((opacity) => colour + opacity);
  const [fill, gradient] = define('radialGradient', {}, stops(falloff));
  return [gradient, faded(strength, disc(x, y, radius, fill))];
}

/** The whole frame: `depths` run from the top of the picture to the horizon. */
export function sky(tone: Tone, horizon: number, ...depths: number[]): Drawing {
  const colours = depths.map(tone);
  return [block(0, 0, WIDTH, HEIGHT, colours.at(-1) ?? ''), block(0, 0, WIDTH, horizon, colours)];
}

export function sun(x: number, y: number, radius: number, colour: string): Drawing {
  return [
    glow(x, y, radius * 6, colour, 0.75),
    [2.1, 1.5].map((ring) => disc(x, y, radius * ring, `${colour}22`)),
    disc(x, y, radius, colour),
  ];
}

/** A bank of mist, thickest at `y`. */
export function haze(y: number, depth: number, colour: string, strength = 0.6): Drawing {
  return faded(
    strength,
    block(0, y - depth, WIDTH, 2 * depth, [`${colour}00`, colour, `${colour}00`]),
  );
}

/** Beams that fall from a point, and land between `left` and `right`. */
export function shafts(x: number, y: number, left: number, right: number, colour: string): Drawing {
  return scatter(x, 7, (roll, t) => {
    const foot = left + (right - left) * t + roll(-18, 18);
    const beam = `M${x} ${y}L${foot} ${HEIGHT}h${roll(14, 60)}z`;
    return shape(beam, [colour, `${colour}90`, `${colour}00`], roll(0.14, 0.36));
  });
}

/** Stars, sparks, fireflies or dust, in a box given as left, top, right and bottom. */
export function motes(
  count: number,
  [left, top, right, bottom]: readonly [number, number, number, number],
  colour: string,
  size = 1,
): Drawing {
  return scatter(count + left, count, (roll) => {
    const [x, y, radius] = [roll(left, right), roll(top, bottom), roll(0.3, 1) * size];
    return faded(roll(0.4, 1), [disc(x, y, radius * 3, `${colour}20`), disc(x, y, radius, colour)]);
  });
}

export function flame(): Drawing {
  const tongue =
    'M0 0C-22-2-24-22-13-36C-13-28-9-27-8-26C-12-44-2-52 3-66C5-50 18-44 15-28C18-30 19-33 19-36C27-20 20-2 0 0z';
  return [
    glow(0, -22, 120, '#ffa347', 0.75),
    shape(tongue, ['#ff5d38', '#ffa23e']),
    shape('M0 0C-13-2-14-15-6-23C-5-19-3-19-2-19C-3-28 1-33 3-39C5-28 14-22 12-11C11-4 6 0 0 0z', [
      '#ffd25e',
      '#fff8d6',
    ]),
    motes(12, [-20, -110, 24, -50], '#ffd27a', 1.2),
  ];
}

/** The darkened corners that every scene ends with. */
export function vignette(): Drawing {
  const shade = ['00', '00', '00', '18', '70'].map((opacity) => `#05030f${opacity}`);
  const [fill, gradient] = define('radialGradient', { r: 0.74 }, stops(shade));
  return [gradient, block(0, 0, WIDTH, HEIGHT, fill)];
}
