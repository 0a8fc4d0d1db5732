import { relief, scatter, spread } from './curves';
import { HEIGHT, WIDTH, type Tone } from './light';
import { block, element, faded, line, oval, place, shape, within } from './svg';
import type { Drawing, Paint } from './svg';

/** Hills across the whole frame, which rise up to `rise` above `y`. */
export function ridge(seed: number, y: number, rise: number, paint: Paint, peaks = 5): Drawing {
  const crest = spread(121, (t) => `${t * WIDTH} ${y - rise * relief(seed * 9 + t * peaks)}`);
  return shape(`M0 ${HEIGHT}L${crest.join('L')}V${HEIGHT}z`, paint);
}

/** A wall of rock from the frame's left edge, whose face runs from `top` to `foot` across. */
export function crag(seed: number, y: number, top: number, foot: number, paint: Paint): Drawing {
  const face = spread(44, (t) => {
    const x = top + (foot - top) * t + 60 * (relief(seed * 7 + t * 6) - 0.5) * Math.min(1, t * 9);
    return `${x} ${y + t * (HEIGHT - y)}`;
  });
  const outline = `M-5 ${y - 8}L${face.join('L')}H-5z`;
  const seams = scatter(seed, 26, (roll) => {
    const seam = `M${roll(0, Math.max(top, foot))} ${roll(y, HEIGHT)}l${roll(5, 16)} -5l${roll(-5, 3)} ${roll(30, 80)}z`;
    return shape(seam, roll(0, 1) < 0.5 ? '#ffffff0c' : '#0000001c');
  });
  return [shape(outline, paint), within(outline, seams)];
}

/** The island's mountain, 300 wide and 130 high. */
export function volcano(tone: Tone, depth: number): Drawing {
  const smoke =
    'M-6-128C-16-150 6-156 4-172C2-190 40-186 52-202C66-218 120-206 170-216C130-192 90-196 70-182C50-168 28-172 22-156C18-144 8-142 8-128z';
  return [
    shape(smoke, [`${tone(depth)}20`, `${tone(depth)}a0`]),
    shape(
      'M-170 0L-118-26L-96-52L-80-46C-50-66-30-98-18-130L-8-126L2-129L14-132C28-96 52-70 76-54L92-62L120-28L175 0z',
      [tone(depth), tone(depth - 0.1)],
    ),
    shape(
      'M-18-130L-8-126L-14-98L-6-104L-26-62L-18-66L-52-18L-48-44L-80-46C-50-66-30-98-18-130zM-96-52L-100-28L-110-16L-118-26zM8-120L16-84L34-56L20-92z',
      tone(depth - 0.16),
      0.7,
    ),
  ];
}

/** A boulder 100 wide, lit from the right. */
export function rock(tone: Tone, depth: number): Drawing {
  return [
    shape('M-52 0L-44-26L-22-46L12-52L36-34L52 0z', tone(depth)),
    shape('M-22-46L12-52L36-34L52 0L30-14L18-34z', tone(depth - 0.13)),
  ];
}

export function clouds(
  seed: number,
  count: number,
  top: number,
  bottom: number,
  paint: Paint,
): Drawing {
  return scatter(seed, count, (roll, t) => {
    const length = roll(50, 110);
    const billows = spread(7, (across) => {
      const [x, radius] = [
        (across - 0.5) * length * 1.3,
        roll(7, 17) * (1.25 - Math.abs(across - 0.5) * 1.7),
      ];
      return `M${x - radius * 1.8} 0a${radius * 1.8} ${radius * 1.3} 0 0 1 ${radius * 3.6} 0z`;
    });
    const base = `M${-length * 1.3} 0Q0-9 ${length * 1.3} 0Q0 3 ${-length * 1.3} 0z`;
    const cloud = shape(billows.join('') + base, paint, roll(0.55, 0.9));
    return place(t * WIDTH + roll(-40, 40), roll(top, bottom), roll(0.6, 1.1), cloud);
  });
}

export function birds(x: number, y: number, colour: string): Drawing {
  const bird = shape('M-9-3Q-3-5 0 0Q4-6 10-5Q4-3 0 2.5Q-3-2-9-3z', colour);
  return scatter(x, 7, (roll) =>
    place(x + roll(-55, 55), y + roll(-24, 24), roll(0.4, 1), bird, roll(-20, 15)),
  );
}

/** Streaks on water below `y`, which widen as they come nearer. */
export function ripples(
  y: number,
  x: number,
  breadth: number,
  colour: string,
  count = 60,
): Drawing {
  return scatter(y + x, count, (roll, t) => {
    const near = t * t;
    const across = x + roll(-breadth, breadth) * (0.45 + near);
    const streak = oval(
      across,
      y + 2 + near * (HEIGHT - y),
      roll(6, 22) * (0.6 + near * 1.4),
      0.45 + near * 1.1,
      colour,
    );
    return faded(roll(0.35, 0.95) * (1 - near * 0.5), streak);
  });
}

/** Still water from `y` down, which mirrors what stands on its far bank. */
export function water(y: number, paint: Paint, bank: Drawing = ''): Drawing {
  const image = element(
    'g',
    { transform: `translate(0 ${2 * y}) scale(1 -1)`, opacity: 0.4 },
    bank,
  );
  return [
    bank,
    block(0, y, WIDTH, HEIGHT - y, paint),
    within(`M0 ${y}H${WIDTH}V${HEIGHT}H0z`, image),
  ];
}

/** A row of breaking waves. */
export function swell(seed: number, y: number, size: number, paint: Paint, foam: string): Drawing {
  const crests = scatter(seed, Math.ceil(WIDTH / size / 2) + 2, (roll) => {
    const [run, rise] = [size * roll(1.7, 2.3), size * roll(0.35, 0.75)];
    return `c${run * 0.4} 0 ${run * 0.55} ${-rise * 1.15} ${run} ${-rise}c${-size * 0.3} ${rise * 0.3} ${-size * 0.2} ${rise} ${size * 0.3} ${rise}`;
  });
  const crest = `M${-size * (seed % 2) - 10} ${y}${crests.join('')}`;
  return [line(crest, foam, size / 11, 0.85), shape(`${crest}V${HEIGHT + 20}H-80z`, paint)];
}
