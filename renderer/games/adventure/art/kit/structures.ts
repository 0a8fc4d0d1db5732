import { scatter, spread } from './curves';
import { flame, glow, type Tone } from './light';
import { block, disc, line, mirrored, place, shape, type Drawing } from './svg';

const LAMPLIGHT = '#ffd27a';

/** A two-master 200 long, sailing right. */
export function ship(hull: string, sail: readonly string[], windows = LAMPLIGHT): Drawing {
  const square = (x: number, y: number, width: number, drop: number): Drawing => [
    shape(
      `M${x - width / 2} ${y}h${width}q13 ${drop / 2} 3 ${drop}q${-width / 2} -9 ${-width - 2} 0q10 ${-drop / 2} -1 ${-drop}z`,
      sail,
    ),
    line(`M${x - width / 2 - 3} ${y}h${width + 6}`, hull, 1.6),
  ];
  return [
    line('M-28-14V-168M32-14V-146M70-22L122-46', hull, 2.6),
    line('M-28-164L-84-38M-28-164L32-140L120-45M-28-120L-52-22M-28-120L-44-22', hull, 0.6),
    square(-28, -92, 62, 54),
    square(-28, -130, 48, 34),
    square(-28, -156, 32, 22),
    square(32, -84, 50, 48),
    square(32, -122, 38, 34),
    shape('M44-126Q92-84 114-47Q88-52 70-42Q68-84 44-126z', sail),
    shape('M-28-168q12-6 20-2t18-1q-10 8-20 5t-18 4z', hull),
    shape('M-90-40H-54V-28H-36V-21Q10-14 52-22V-29L86-32Q78-8 58 4H-70Q-86-12-90-40z', hull),
    [-80, -71, -62].map((x) => block(x, -31, 4.5, 6, windows)),
    glow(-72, -28, 30, windows, 0.5),
  ];
}

/** A thatched house on stilts, 120 wide, with a lamp lit. */
export function stiltHouse(tone: Tone, depth: number): Drawing {
  const fringe = spread(20, (t, index) => `L${66 - t * 132} ${index % 2 ? -62 : -56}`).join('');
  return [
    line(
      'M-38 0V-30M-12 0V-30M14 0V-30M38 0V-30M-38-4L-12-26M38-4L14-26M-52-28H52M50-28V-42H40M-62 0L-48-28M-54 0L-41-28M-58-8H-50M-54-17H-46M-8-132L4-112M8-132L-4-112',
      tone(depth),
      3,
    ),
    block(-40, -66, 80, 38, tone(depth)),
    shape(`M0-120Q26-78 66-60${fringe}Q-26-78 0-120z`, tone(depth)),
    shape('M0-120Q26-78 66-60L48-63L40-60Q14-84 0-120z', tone(depth - 0.16)),
    shape('M-22-30V-48Q-14-58-6-48V-30zM12-50h14v11h-14z', [LAMPLIGHT, '#ff9a4a']),
    glow(-14, -42, 44, LAMPLIGHT, 0.45),
  ];
}

export function palisade(
  left: number,
  right: number,
  y: number,
  height: number,
  colour: string,
): Drawing {
  const stakes = scatter(left, Math.round((right - left) / 8), (roll, t) => {
    const tall = height * roll(0.82, 1);
    return `M${left + (right - left) * t} ${y}v${-tall}l3.4-9l3.4 9v${tall}z`;
  });
  return [
    shape(stakes.join(''), colour),
    line(`M${left} ${y - height * 0.6}H${right}`, colour, 2.5),
  ];
}

/** A stepped temple, 240 wide and 170 high. */
export function pyramid(tone: Tone, depth: number): Drawing {
  const tiers = spread(6, (t) => {
    const [half, y] = [120 - t * 84, -t * 105];
    return [
      shape(`M${-half} ${y}l7-21H${half - 7}l7 21z`, tone(depth)),
      shape(`M${half * 0.55} ${y}v-21H${half - 7}l7 21z`, tone(depth - 0.12)),
      block(5 - half, y - 22, 2 * half - 10, 2.5, tone(depth - 0.22)),
    ];
  });
  return [
    tiers,
    shape('M-24 0L-11-127H11L24 0z', tone(depth - 0.17)),
    spread(22, (t) => line(`M${-22 + t * 12} ${-3 - t * 121}H${22 - t * 12}`, tone(depth), 1.2)),
    shape(
      'M-22-127V-150H-27L-20-159H-10V-168H-4L0-178L4-168H10V-159H20L27-150H22V-127z',
      tone(depth + 0.04),
    ),
    block(-6, -146, 12, 19, tone(0)),
    glow(0, -138, 36, tone(0), 0.7),
  ];
}

/** A carved pillar, broken off at `height`. */
export function pillar(tone: Tone, depth: number, height: number): Drawing {
  const top = -height;
  return [
    shape(`M-22 0V-10H-16V${top + 8}l9-8l7 9l8-5l8 12V-10H22V0z`, tone(depth)),
    shape(`M8-10V${top + 4}l8 12V-10z`, tone(depth - 0.14)),
    spread(Math.floor(height / 34), (_, index) =>
      line(
        `M-15 ${-16 - index * 32}H15m-24-6v-14h12v9h-6v-4`,
        tone(Math.min(1, depth + 0.12)),
        1.5,
      ),
    ),
  ];
}

/** The face of one of the old gods, 120 wide and 170 high. */
export function idol(tone: Tone, depth: number, eyes: string): Drawing {
  const [stone, cut, lit] = [tone(depth), tone(Math.min(1, depth + 0.2)), tone(depth - 0.13)];
  return mirrored(0, [
    shape(
      'M1 0H-36L-50-26V-44H-63V-96H-52V-116L-62-150L-40-140L-34-164L-16-150L0-176L1-174z',
      stone,
    ),
    shape('M1-112H-50V-126H1zM1-98H-6L-15-52H1zM1-42H-20L-28-32H1zM1-26H-24L-14-16H1z', lit),
    shape('M-10-96H-44L-40-76H-14zM1-32H-28L-24-26H1zM1-52H-15L-9-47H1z', cut),
    line('M-42-64v14h12M-44-119h7m7 0h7m7 0h7M-32-136l-2-12M-12-136l6-16', cut, 2.2),
    disc(-56, -58, 4, cut),
    shape('M-38-87Q-27-94-17-84Q-28-79-38-87z', eyes),
    glow(-27, -86, 22, eyes, 0.6),
  ]);
}

export function brazier(colour: string): Drawing {
  return [
    place(0, -58, 0.7, flame()),
    shape('M-24-62H24L16-48L6-44V-10L16 0H-16L-6-10V-44L-16-48z', colour),
  ];
}

export function lantern(colour: string): Drawing {
  return [
    glow(0, 22, 110, LAMPLIGHT, 0.75),
    shape('M-9 10H9L12 34H-12z', ['#fffbe0', LAMPLIGHT]),
    line('M-9 10L-12 34M9 10L12 34M-4 2a4 5 0 1 1 8 0', colour, 1.8),
    shape('M-12 11L-4 2H4L12 11zM-14 33H14V38H-14z', colour),
  ];
}

export function skull(bone: string, hollow: string): Drawing {
  return [
    shape('M-6 0V-4C-14-7-12-22 0-22S14-7 6-4V0z', bone),
    mirrored(0, [disc(-4.2, -11, 2.9, hollow), line('M-2-3V0', hollow, 0.8)]),
    shape('M0-9L-1.6-5H1.6z', hollow),
  ];
}
