import type { Random } from '#shared/kernel';
import { blend, ICON_BOX, pictureOf, type Drawing } from '#shared/print/drawing';
import { NIGHT, SUNLIGHT } from './palette';

// The parts of a card's picture. Backgrounds use `wash`, so that ink-saving leaves them out.

/** How far the sky goes on above a picture's top, for a card that shows more than its window. */
export const HIGH_SKY = 90;

type Point = [x: number, y: number];

function outline(points: Point[]): string {
  return `M${points.map((point) => point.map((part) => part.toFixed(1)).join(' ')).join('L')}Z`;
}

/** Rings of light around a point, from `outer` at the edges to `inner` at the centre. */
export function glow(scene: Drawing, [x, y]: Point, outer: string, inner: string): void {
  scene.rect({ ...scene.bounds, y: -HIGH_SKY, height: scene.height + HIGH_SKY }, { wash: outer });
  const radii = [112, 96, 81, 67, 54];
  radii.forEach((radius, at) => {
    scene.circle(x, y, radius, { wash: blend(outer, inner, (at + 1) / radii.length) });
  });
}

export function rays(scene: Drawing, [x, y]: Point, colour: string, count: number): void {
  const reach = scene.width + scene.height;
  const at = (turn: number): Point => {
    const angle = (2 * Math.PI * turn) / count;
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  };
  const beams = Array.from({ length: count }, (_, ray) => [[x, y], at(ray - 0.2), at(ray + 0.2)]);
  scene.art += '<g opacity=".16">';
  scene.path(beams.map((beam) => outline(beam as Point[])).join(''), { wash: colour });
  scene.art += '</g>';
}

export function mountains(scene: Drawing, base: number, colour: string, random: Random): void {
  const { width, height } = scene;
  for (let x = -10 + random.below(14); x < width + 20; x += 30 + random.below(16)) {
    const rise = 14 + random.below(14) + Math.abs(x - width / 2) / 5;
    const peak: Point = [x, base - rise];
    const foot = (side: number): Point => [x + side * (height - peak[1]) * 1.05, height];
    scene.path(outline([peak, foot(1), foot(-1)]), { wash: colour });
    const ridge: Point[] = [
      [x - 3, base - rise * 0.55],
      [x + 4, base - rise * 0.3],
      [x - 6, height],
    ];
    const lit = foot(x < width / 2 ? 1 : -1);
    scene.path(outline([peak, ...ridge, lit]), { wash: blend(colour, SUNLIGHT, 0.2) });
  }
}

/** From `left` on one edge to `right` on the other. */
export function hill(scene: Drawing, left: number, right: number, colour: string): void {
  const { width, height } = scene;
  const bend = `C${width * 0.3} ${left - 14} ${width * 0.6} ${right + 10} ${width} ${right}`;
  scene.path(`M0 ${left}${bend}V${height}H0Z`, { wash: colour });
}

export function castle(scene: Drawing, [x, y]: Point, colour: string): void {
  const battlements = 'h2v2h2v-2h2v2h2v-2h2';
  const walls = `M${x - 17} ${y}v-24${battlements}v10h3v-18l4 -11v-7l7 2l-6 2v3l3 11v18h3v-7${battlements}v21Z`;
  scene.path(walls, { wash: colour });
  scene.path(`M${x - 1} ${y - 28}h2v4h-2ZM${x - 13} ${y - 18}h2v3h-2Z`, { wash: SUNLIGHT });
}

/** A line of helmets and pikes, with a pennant here and there. */
export function ranks(scene: Drawing, y: number, colour: string, random: Random): void {
  let path = '';
  for (let x = 2; x < scene.width; x += 9) {
    const [top, lean, tall] = [y + random.below(4), random.below(7) - 3, 22 + random.below(10)];
    path += `M${x - 5} ${top + 30}v-23l2.4 -2v-2a2.6 3 0 0 1 5.2 0v2l2.4 2v23Z`;
    path += `M${x + 4} ${top + 9}l${lean} ${-tall}l-1 0l1.4 -5l1.4 5h-1l${-lean} ${tall}Z`;
    if (random.below(5) === 0) path += `M${x + 4 + lean} ${top + 10 - tall}l9 2l-9 3Z`;
  }
  scene.path(path, { wash: colour });
}

export function volley(scene: Drawing, colour: string, random: Random): void {
  const arrow = 'l15 -7l-1 -2l6 0l-4 4.5l-.7 -1.7l-15 7l-1 2.4l-3 1l1 -2.6l-2.6 -.8l3 -1.2Z';
  for (let x = -6; x < scene.width; x += 19) {
    for (const y of [22, 46, 70]) {
      scene.path(`M${x + random.below(12)} ${y + random.below(16) - x / 9}${arrow}`, {
        wash: colour,
      });
    }
  }
}

export function pines(scene: Drawing, y: number, colour: string, random: Random): void {
  let path = '';
  for (let x = 3; x < scene.width; x += 7 + random.below(6)) {
    const top = y - Math.abs(x - scene.width / 2) / 4 + random.below(7);
    path += `M${x} ${top}l4 9h-2l4 8h-2l4 9v22h-16v-22l4 -9h-2l4 -8h-2Z`;
  }
  scene.path(path, { wash: colour });
}

/** Ploughed strips that run toward the horizon. */
export function furrows(scene: Drawing, horizon: number, colour: string): void {
  const { width, height } = scene;
  scene.rect({ x: 0, y: horizon, width, height: height - horizon }, { wash: colour });
  for (let strip = -6; strip <= 6; strip++) {
    const at = (side: number, spread: number): number => width / 2 + (strip + side) * spread;
    const edges: Point[] = [
      [at(-0.22, 13), horizon],
      [at(0.22, 13), horizon],
      [at(0.22, 44), height],
      [at(-0.22, 44), height],
    ];
    scene.path(outline(edges), { wash: blend(colour, NIGHT, 0.22) });
  }
}

export function sparkle(x: number, y: number, size: number): string {
  const to = (dx: number, dy: number): string => `Q${x} ${y} ${x + dx * size} ${y + dy * size}`;
  return `M${x} ${y - size}${to(1, 0)}${to(0, 1)}${to(-1, 0)}${to(0, -1)}Z`;
}

export function stars(scene: Drawing, colour: string, random: Random): void {
  const drawn = Array.from({ length: 34 }, () =>
    sparkle(random.below(scene.width), random.below(scene.height - 30), 1 + random.below(4)),
  );
  scene.path(drawn.join(''), { wash: colour });
}

/** An icon with a heavy outline and a shaded foot, so that it stands out like a woodcut. */
export function emblem(
  scene: Drawing,
  icon: string,
  [x, y]: Point,
  size: number,
  { face, edge }: { face: string; edge: string },
): void {
  if (pictureOf(icon)) return scene.icon(icon, x, y, size);
  const line = Math.round((4 * ICON_BOX) / size);
  scene.art += `<g stroke="${edge}" stroke-width="${line}" stroke-linejoin="round">`;
  scene.icon(icon, x + 1, y + 2, size, edge);
  scene.icon(icon, x, y, size, edge);
  scene.art += '</g>';
  scene.icon(icon, x + 0.7, y + 1.2, size, blend(face, edge, 0.45));
  scene.icon(icon, x, y, size, face);
}
