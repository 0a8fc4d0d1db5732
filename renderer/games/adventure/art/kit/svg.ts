/** SVG elements, in the order of painting. */
export type Drawing = string | readonly Drawing[];

/** A colour, or several that blend from top to bottom. */
export type Paint = string | readonly string[];

function markup(drawing: Drawing): string {
  return typeof drawing === 'string' ? drawing : drawing.map(markup).join('');
}

export function element(name: string, attributes: object, inside: Drawing = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join('')}>${markup(inside)}</${name}>`;
}

/** A definition whose id is derived from its content, so that combined drawings cannot clash. */
export function define(name: string, attributes: object, inside: Drawing): [string, string] {
  let id = 0;
  for (const letter of element(name, attributes, inside)) {
    id = (Math.imul(id, 31) + letter.charCodeAt(0)) >>> 0;
  }
  return [`url(#d${id})`, element(name, { id: `d${id}`, ...attributes }, inside)];
}

/** Colours may end in two digits of opacity. */
export function stops(colours: readonly string[]): Drawing {
  return colours.map((colour, index) =>
    element('stop', { offset: index / (colours.length - 1), 'stop-color': colour }),
  );
}

export function shape(d: string, paint: Paint, opacity = 1): Drawing {
  if (typeof paint === 'string') return element('path', { d, fill: paint, opacity });
  const [fill, gradient] = define('linearGradient', { x2: 0, y2: 1 }, stops(paint));
  return [gradient, element('path', { d, fill, opacity })];
}

export function line(d: string, stroke: string, width = 1, opacity = 1): Drawing {
  const ends = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return element('path', { d, fill: 'none', stroke, 'stroke-width': width, opacity, ...ends });
}

export function block(x: number, y: number, width: number, height: number, paint: Paint): Drawing {
  return shape(`M${x} ${y}h${width}v${height}h${-width}z`, paint);
}

export function oval(x: number, y: number, rx: number, ry: number, paint: Paint): Drawing {
  const arc = `a${rx} ${ry} 0 1 0`;
  return shape(`M${x - rx} ${y}${arc} ${2 * rx} 0${arc} ${-2 * rx} 0z`, paint);
}

export function disc(x: number, y: number, radius: number, paint: Paint): Drawing {
  return oval(x, y, radius, radius, paint);
}

/** Puts a drawing's origin at a point. A negative scale faces it the other way. */
export function place(x: number, y: number, scale: number, drawing: Drawing, turn = 0): Drawing {
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${scale} ${Math.abs(scale)})`;
  return element('g', { transform }, drawing);
}

/** A drawing and its mirror image about an upright line. */
export function mirrored(x: number, half: Drawing): Drawing {
  return [half, place(2 * x, 0, -1, half)];
}

export function faded(opacity: number, drawing: Drawing): Drawing {
  return element('g', { opacity }, drawing);
}

export function within(d: string, drawing: Drawing): Drawing {
  const [clip, definition] = define('clipPath', {}, element('path', { d }));
  return [definition, element('g', { 'clip-path': clip }, drawing)];
}

/** A URL for an `<img>`, which rasterises the filters only once. */
export function imageOf(width: number, height: number, drawing: Drawing): string {
  const frame = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${width} ${height}` };
  const svg = element('svg', { ...frame, width, height }, drawing);
  return `data:image/svg+xml,${encodeURIComponent(svg.replace(/(\.\d\d)\d+/g, '$1'))}`;
}
