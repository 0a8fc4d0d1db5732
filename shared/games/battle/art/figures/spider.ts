import { ellipse, flat, glowing, solid, stroke } from '#shared/print/puppet';
import type { Limb, Puppet } from '#shared/print/puppet';

const [SHELL, DARK, BAND, SILK] = ['#6a4a86', '#453058', '#e0873a', '#e9e4c8'];
const [EGG, VENOM, EYE, FANG] = ['#c7e37a', '#8be04e', '#ff4d3a', '#f6ecd2'];

const EGGS = [
  [-30, -152, 11],
  [-10, -174, 12],
  [17, -172, 10],
  [33, -150, 11],
  [3, -149, 13],
] as const;

/** From the hip up to a knee, and down to a point on the ground. */
function leg(
  hip: number,
  [x, y]: [number, number],
  [tip, ground]: [number, number],
  colour: string,
): Limb {
  return {
    paired: true,
    joint: [20, hip],
    shapes: [
      solid(colour, `M16 ${hip - 5}L${x - 5} ${y - 5}L${x + 4} ${y + 7}L22 ${hip + 8}Z`),
      solid(
        colour,
        `M${x - 6} ${y}L${x + 6} ${y - 3}Q${tip + 15} ${(y + ground) / 2} ${tip} ${ground}Q${tip + 1} ${(y + ground) / 2} ${x - 6} ${y}Z`,
      ),
      solid(BAND, ellipse(x, y, 6.5)),
    ],
  };
}

export const SPIDER: Puppet = [
  { ...leg(-84, [62, -160], [90, -58], DARK), stride: 7, poised: -5 },
  {
    without: 'broken egg-sac',
    joint: [0, -100],
    stride: 4,
    poised: -5,
    struck: 5,
    shapes: [
      solid(SILK, 'M-44-112C-66-150-44-196 0-196S66-150 44-112Z'),
      ...EGGS.flatMap(([x, y, radius]) => [
        solid(EGG, ellipse(x, y, radius)),
        flat('#4d6b2a', ellipse(x + 1, y + 1, radius / 3, radius / 2.2)),
      ]),
      stroke('#fffdf0', 1.3, 'M-50-140Q0-172 46-170M-42-174Q0-156 51-138M-22-192Q-24-160-16-130'),
    ],
  },
  {
    with: 'broken egg-sac',
    shapes: [
      solid(SILK, 'M-44-112-52-146-38-136-32-158-18-140-4-152 8-138 24-160 32-138 50-148 44-112Z'),
      glowing(VENOM, 'M-28-136Q0-146 28-134L20-122H-20Z'),
    ],
  },
  { ...leg(-74, [76, -126], [95, -24], DARK), stride: -8, poised: -8 },
  {
    shapes: [
      solid(SHELL, ellipse(0, -102, 48, 34)),
      flat(BAND, 'M-13-131H13L3-116 12-102H-12L-3-116Z'),
      stroke(
        DARK,
        2.4,
        'M-38-116Q-26-124-19-118M38-116Q26-124 19-118M-42-102Q-30-110-22-105M42-102Q30-110 22-105',
      ),
    ],
  },
  { ...leg(-62, [68, -92], [78, -4], SHELL), stride: 9, poised: -18 },
  { ...leg(-48, [47, -66], [46, 0], SHELL), stride: -10, poised: -78, struck: 24 },
  {
    paired: true,
    joint: [11, -44],
    poised: -32,
    struck: 14,
    shapes: [
      solid(FANG, 'M8-32H21Q22-14 6-6Q12-18 8-32Z'),
      solid(DARK, ellipse(13, -37, 10, 11)),
      glowing(VENOM, ellipse(6, -3, 1.8, 2.6)),
    ],
  },
  { shapes: [solid(SHELL, 'M-32-70Q-28-94 0-96Q28-94 32-70Q30-46 0-40Q-30-46-32-70Z')] },
  {
    paired: true,
    shapes: [
      flat('#1d1226', ellipse(10, -63, 9)),
      glowing(
        EYE,
        ellipse(10, -63, 6.5) +
          ellipse(24, -72, 3.4) +
          ellipse(15, -81, 3.4) +
          ellipse(5, -79, 2.6),
      ),
      flat(FANG, ellipse(8, -65.5, 2)),
    ],
  },
];
