import type { Rules } from '..';
import { sentences } from '#shared/kernel';
import { BRASS, Drawing, INK, MUTED, RULE, WHITE, tint } from '#shared/print/drawing';
import { INCH, type Board, type Figure, type Section } from '#shared/print/model';
import type { PrintOptions } from '#shared/print/request';
import { printableArea } from '#shared/print/paper';
import { cutoutPage, posterPages } from '#shared/print/cutouts';
import { COLOURS } from './looks';
import type { Selection } from './selection';

const RADIUS = 4 * INCH;
const RIM = RADIUS - 40;
const HUB = 96;
export const WHEEL_TOKEN = 36;
const RINGS = [212, 168, 124];

function pointAt(segments: number, segment: number, radius: number): [number, number] {
  const angle = (2 * Math.PI * segment) / segments;
  return [RADIUS + radius * Math.sin(angle), RADIUS - radius * Math.cos(angle)];
}

/** The centres of a segment's places, in the order of arrival. */
export function placesOn(segments: number, segment: number): [number, number][] {
  return RINGS.flatMap((radius) => {
    const count = Math.floor((2 * Math.PI * radius) / segments / (WHEEL_TOKEN + 14));
    return Array.from({ length: count }, (_, slot) =>
      pointAt(segments, segment + (slot + 0.5) / count, radius),
    );
  });
}

/** Beside a segment's number. */
export function pointerAt(segments: number, segment: number): [number, number] {
  return pointAt(segments, segment + 0.72, RIM + 20);
}

function drawWheel({ segments, hero_start, monster_start }: Rules['wheel']): Drawing {
  const wheel = new Drawing(2 * RADIUS, 2 * RADIUS);
  const at = (segment: number, radius: number) => pointAt(segments, segment, radius);
  const spot = (segment: number, radius: number): string => at(segment, radius).join(' ');
  wheel.circle(RADIUS, RADIUS, RADIUS, { wash: tint(BRASS, 0.24), stroke: INK });
  for (let segment = 0; segment < segments; segment++) {
    const [hasHeroes, hasMonsters] = [hero_start, monster_start].map(
      (start) => start % segments === segment,
    );
    const colour = hasHeroes ? COLOURS.hero : hasMonsters ? COLOURS.boss : BRASS;
    const wedge = `M${RADIUS} ${RADIUS}L${spot(segment, RIM)}A${RIM} ${RIM} 0 0 1 ${spot(segment + 1, RIM)}Z`;
    wheel.path(wedge, {
      wash: tint(colour, colour === BRASS ? 0.04 + (segment % 2) * 0.05 : 0.12),
      stroke: BRASS,
      width: 1.2,
    });
    wheel.circle(...at(segment + 0.5, RIM + 17), 19, { fill: WHITE, stroke: colour, width: 1.6 });
    wheel.mark(`${segment}`, ...at(segment + 0.5, RIM + 17), { font: 'bold', size: 26, colour });
    const tip = segment + 0.93;
    wheel.path(
      `M${spot(tip, RIM + 20)}L${spot(tip - segments / 110, RIM + 28)}L${spot(tip - segments / 110, RIM + 12)}Z`,
      { fill: BRASS },
    );
    const starters = sentences(hasHeroes && 'Heroes', hasMonsters && 'Monsters');
    if (starters.length > 0 && segments <= 12) {
      const [x, y] = at(segment + 0.22, RIM + 20);
      wheel.label(
        `${starters.join(', ')} start`,
        { x: x - 18, y: y - 11, width: 36, height: 22 },
        { font: 'bold', colour },
      );
    }
    placesOn(segments, segment).forEach((centre, place) => {
      wheel.circle(...centre, WHEEL_TOKEN / 2 + 1, { fill: WHITE, stroke: RULE, dash: '2 2' });
      wheel.mark(`${place + 1}`, ...centre, { size: 11, colour: MUTED });
    });
  }
  wheel.circle(RADIUS, RADIUS, HUB, { fill: WHITE, stroke: BRASS, width: 2 });
  wheel.circle(RADIUS, RADIUS, HUB - 6, { stroke: BRASS });
  wheel.icon('sands-of-time', RADIUS, RADIUS, 112, BRASS);
  return wheel;
}

function arrivalArea(width: number): Figure {
  const area = new Drawing(width, 108);
  area.rect(area.bounds, { wash: tint(BRASS, 0.06), stroke: BRASS }, 6);
  const line = { x: 12, width: width - 24 };
  area.label(
    'Arrival order',
    { ...line, y: 7, height: 18 },
    { font: 'title', size: 13, align: 'left', colour: BRASS },
  );
  const text =
    'A token that arrives on a segment takes the number after the last one there, and the lowest number acts first. When a segment is full, queue the rest here.';
  area.label(text, { ...line, y: 26, height: 26 }, { size: 9.5, align: 'left' });
  const count = Math.floor(line.width / (WHEEL_TOKEN + 8));
  for (let slot = 0; slot < count; slot++) {
    const x = line.x + ((slot + 0.5) * line.width) / count;
    area.circle(x, 78, WHEEL_TOKEN / 2 + 1, { fill: WHITE, stroke: MUTED, dash: '2 2' });
    area.mark(`${slot + 1}`, x, 78, { size: 11, colour: MUTED });
  }
  return area;
}

export function wheelBoard({ wheel }: Rules): Board {
  const places = Array.from({ length: wheel.segments }, (_, at) => placesOn(wheel.segments, at));
  return { name: 'The wheel', figure: drawWheel(wheel), places: places.flat() };
}

/** Whole where the paper is wide enough, and otherwise in halves. */
export function wheelCutouts({ lookup }: Selection, options: PrintOptions): Section[] {
  const name = 'The wheel';
  const wheel = drawWheel(lookup.rules.wheel);
  const { width, height } = printableArea(options);
  const whole = cutoutPage(options, name, 'Play runs clockwise.');
  whole.place(wheel, (width - wheel.width) / 2, 32);
  const halves = (): Drawing[] =>
    posterPages(options, {
      name,
      columns: 2,
      rows: 2,
      cell: RADIUS,
      draw: ({ x }) => wheel.cut({ x: x * RADIUS, y: 0, width: RADIUS, height: 2 * RADIUS }),
    });
  const pages = wheel.width <= width ? [whole] : halves();
  const [first = whole] = pages;
  first.place(arrivalArea(width - 16), 8, height - 122);
  first.spare = first.spare.map((box) => ({
    ...box,
    height: Math.min(box.height, height - 126 - box.y),
  }));
  const pieces = [{ name, figure: wheel, copies: 1 }];
  return [{ type: 'cutouts', name, pages, pieces, board: () => wheelBoard(lookup.rules) }];
}
