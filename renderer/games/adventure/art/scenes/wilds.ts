import { scatter, spread, taper, type Curve } from '../kit/curves';
import { birds, clouds, crag, ridge, ripples, rock, volcano, water } from '../kit/land';
import {
  EMBER,
  flame,
  FOREST,
  glow,
  haze,
  LAGOON,
  MARSH,
  motes,
  NIGHT,
  rimmed,
  shafts,
  sky,
  sun,
} from '../kit/light';
import {
  boughs,
  broadleaf,
  fern,
  foliage,
  grass,
  palm,
  treeline,
  trunk,
  vines,
} from '../kit/plants';
import { block, disc, faded, line, oval, place, shape, type Drawing } from '../kit/svg';
import type { Scene } from './scene';

export const jungle: Scene = (travellers) => {
  const tone = FOREST;
  return [
    sky(tone, 300, 0.42, 0.26, 0.3),
    glow(340, 190, 210, tone(0)),
    [120, 215, 280, 395, 460].map((x) => trunk(x, 290, 9, [tone(0.38), tone(0.22)])),
    treeline(4, 300, 12, [tone(0.32), tone(0.3)]),
    [60, 150, 470, 550].map((x) => foliage(x, 250 + (x % 30), 70, tone(0.42))),
    boughs(2, 130, tone(0.4)),
    boughs(6, 84, tone(0.5)),
    [165, 440, 520].map((x) => trunk(x, 312, 18, [tone(0.52), tone(0.4)])),
    vines(3, 120, 500, 190, tone(0.48)),
    ridge(2, 322, 24, [tone(0.46), tone(0.8)]),
    shape(
      'M322 302C280 318 370 330 300 352S190 384 170 400H400C380 380 430 352 400 334S326 316 340 302z',
      [tone(0.1), tone(0.5)],
    ),
    [150, 215, 440, 490].map((x, index) => place(x, 330 + (index % 2) * 8, 0.5, fern(tone(0.64)))),
    boughs(5, 50, tone(0.66)),
    shafts(420, -90, 110, 420, tone(0)),
    travellers(330, 350, 0.42, tone(0.86)),
    trunk(70, 376, 36, tone(0.82)),
    trunk(566, 392, 44, tone(0.9)),
    vines(8, 0, 190, 240, tone(0.88)),
    boughs(9, 14, tone(0.94)),
    ridge(6, 410, 24, tone(1)),
    place(60, 416, 1.25, broadleaf(tone(0.98), tone(0.74))),
    place(520, 414, 1.25, fern(tone(1))),
    motes(40, [150, 100, 480, 340], tone(0), 1.2),
  ];
};

export const camp: Scene = (travellers) => {
  const tone = NIGHT;
  return [
    sky(tone, 280, 0.88, 0.66, 0.4),
    glow(330, 90, 170, tone(0.25), 0.4),
    motes(160, [0, 0, 600, 220], tone(0), 0.9),
    shape('M440 52a24 24 0 1 0 22 36a20 20 0 0 1-22-36z', tone(0)),
    place(250, 262, 0.95, volcano(tone, 0.64)),
    treeline(7, 290, 14, [tone(0.76), tone(0.6)]),
    ridge(5, 322, 18, [tone(0.86), tone(1)]),
    oval(340, 348, 170, 30, `${EMBER(0.5)}30`),
    oval(340, 348, 100, 18, `${EMBER(0.35)}40`),
    shape('M392 338L462 244L548 252L596 332L520 344z', tone(0.9)),
    shape('M392 338L462 244L520 344z', [EMBER(0.62), EMBER(0.36)]),
    shape('M440 341Q460 300 462 262Q468 304 486 343z', tone(0.98)),
    line('M462 244l-4-12M462 244L372 344', tone(0.95), 1.5),
    place(340, 346, 0.95, flame()),
    line('M316 352L362 342M320 342L366 353', tone(0.98), 6),
    rimmed(EMBER(0.3), 1.3, 0, travellers(205, 356, 0.66, tone(0.98))),
    trunk(24, 390, 36, tone(0.98)),
    boughs(3, 8, tone(0.99)),
    vines(4, 0, 130, 180, tone(0.99)),
    grass(0, 600, 402, 30, tone(1)),
    place(570, 420, 1, broadleaf(tone(1), tone(0.82))),
    motes(16, [40, 220, 580, 340], '#d8f58a', 1.3),
  ];
};

export const river: Scene = (travellers) => {
  const tone = LAGOON;
  return [
    sky(tone, 230, 0.42, 0.2, 0.02),
    sun(330, 120, 24, tone(0)),
    ridge(3, 220, 120, [tone(0.3), tone(0.05)], 4),
    clouds(6, 3, 70, 130, tone(0)),
    water(244, [tone(0.14), tone(0.44), tone(0.72)], treeline(5, 244, 11, [tone(0.48), tone(0.2)])),
    haze(242, 22, tone(0.02), 0.6),
    ripples(246, 330, 60, tone(0), 70),
    ripples(250, 300, 380, tone(0.56), 40),
    [0, 600].map((x) =>
      place(x, 0, x ? -1 : 1, [
        shape('M0 250Q120 256 200 282Q110 296 0 304z', tone(0.68)),
        place(110, 276, 0.85, palm(tone(0.66), x ? 60 : 36)),
        [20, 70, 130].map((across) =>
          foliage(across, 226 + across * 0.33, 56 - across * 0.2, tone(0.68)),
        ),
      ]),
    ),
    oval(290, 334, 96, 6, `${tone(0.9)}50`),
    line('M212 326H364M206 331H370', tone(0.84), 6),
    travellers(288, 324, 0.46, tone(0.9)),
    shape('M430 352q8-8 16-3q6-7 12 0l30 1q6-5 10 2zM396 352l5-5l5 4l6-5l5 5l6-4l4 5z', tone(0.92)),
    disc(452, 348, 1.3, '#ffd25e'),
    birds(250, 110, tone(0.6)),
    boughs(12, 6, tone(0.94)),
    vines(2, 440, 600, 190, tone(0.94)),
    place(40, 410, 1.5, rock(tone, 0.95)),
    grass(0, 150, 404, 84, tone(1)),
    grass(500, 600, 404, 70, tone(1)),
  ];
};

/** A tree that stands on arching roots, hung with moss. */
function mangrove(colour: string): Drawing {
  const roots = spread(8, (t) => {
    const reach = (t - 0.5) * 170;
    return shape(
      taper([0, -84 + Math.abs(reach) * -0.1, reach * 0.6, -84, reach * 0.9, -44, reach, 0], 9, 3),
      colour,
    );
  });
  const limbs = [-110, -30, 90].map((reach) => [
    shape(taper([0, -70, 14, -150, reach * 0.4, -170, reach, -236], 22, 5), colour),
    foliage(reach, -246, 66, colour),
    scatter(reach, 9, (roll) =>
      shape(`M${reach + roll(-56, 56)} -236h6q1 30-3 ${roll(40, 104)}z`, colour),
    ),
  ]);
  return [roots, limbs];
}

export const swamp: Scene = () => {
  const tone = MARSH;
  const bank = [
    treeline(9, 268, 12, [tone(0.3), tone(0.14)]),
    place(220, 268, 0.5, mangrove(tone(0.38))),
    place(400, 268, -0.62, mangrove(tone(0.44))),
  ];
  const pads = scatter(5, 16, (roll, t) =>
    oval(roll(60, 560), 310 + t * 80, 9 + t * 14, 2 + t * 3, tone(0.74 + t * 0.14)),
  );
  return [
    sky(tone, 268, 0.52, 0.24, 0.08),
    sun(310, 150, 28, tone(0)),
    water(268, [tone(0.2), tone(0.55), tone(0.86)], bank),
    haze(262, 40, tone(0.06), 0.7),
    ripples(272, 310, 50, tone(0.02), 40),
    place(110, 306, 0.98, mangrove(tone(0.66))),
    haze(304, 24, tone(0.15), 0.4),
    pads,
    place(550, 372, -1.42, mangrove(tone(0.92))),
    haze(368, 26, tone(0.3), 0.25),
    grass(0, 160, 404, 96, tone(1)),
    [34, 72, 118].map((x, index) => [
      line(`M${x} 400l6-${110 - index * 14}`, tone(1), 1.6),
      line(`M${x + 5} ${312 + index * 14}l1-18`, tone(1), 6),
    ]),
    motes(18, [120, 200, 500, 340], '#e4ff9c', 1.8),
  ];
};

export const waterfall: Scene = (travellers) => {
  const tone = LAGOON;
  const streams = scatter(3, 46, (roll) => {
    const [x, y] = [roll(256, 346), roll(84, 250)];
    return line(
      `M${x} ${y}l${(x - 300) * 0.06} ${roll(24, 70)}`,
      tone(roll(0, 1) < 0.6 ? 0 : 0.36),
      roll(0.8, 2.6),
      0.7,
    );
  });
  const rainbow = ['#ff8a70', '#ffe28a', '#8fe0a0', '#8ab4ff'].map((colour, index) =>
    line(
      `M${170 + index * 5} 310a${150 - index * 5} ${130 - index * 5} 0 0 1 ${300 - index * 10} 0`,
      colour,
      5,
    ),
  );
  return [
    sky(tone, 100, 0.3, 0.04),
    treeline(8, 98, 11, [tone(0.36), tone(0.5)]),
    block(0, 92, 600, 230, [tone(0.52), tone(0.4)]),
    shape('M250 90Q300 82 350 90L366 316H234z', [tone(0.22), tone(0.08), tone(0)]),
    streams,
    crag(2, 82, 256, 214, [tone(0.68), tone(0.45)]),
    place(600, 0, -1, crag(5, 74, 254, 206, [tone(0.72), tone(0.48)])),
    [40, 130, 212, 392, 470, 560].map((x) => foliage(x, 74 + (x % 7), 48, tone(0.7))),
    block(0, 312, 600, 88, [tone(0.2), tone(0.5), tone(0.75)]),
    scatter(4, 26, (roll, t) =>
      disc(200 + t * 200, roll(300, 314), roll(6, 20) * (1.2 - Math.abs(t - 0.5)), `${tone(0)}90`),
    ),
    haze(306, 44, tone(0.04), 0.55),
    faded(0.22, rainbow),
    ripples(318, 300, 130, tone(0), 50),
    crag(7, -10, 70, 110, tone(0.9)),
    vines(5, 40, 180, 220, tone(0.9)),
    shape('M600 340L420 350L384 372L360 400H600z', tone(0.94)),
    travellers(490, 348, -0.46, tone(0.94)),
    boughs(4, -4, tone(0.96)),
    place(90, 416, 1.15, fern(tone(1))),
    birds(400, 170, tone(0.05)),
  ];
};

const DEAD_BRANCHES: Curve[] = [
  [536, 214, 490, 170, 450, 190, 404, 112],
  [478, 180, 450, 176, 430, 200, 392, 186],
  [530, 134, 570, 110, 560, 70, 596, 36],
  [504, 68, 490, 44, 462, 50, 444, 20],
  [450, 164, 440, 140, 462, 120, 452, 84],
  [520, 100, 490, 96, 480, 110, 462, 100],
];

export const grave: Scene = () => {
  const tone = NIGHT;
  const stones = [
    [-52, 0, 0.6],
    [50, 2, 0.55],
    [0, -20, 0.62],
    [-18, 6, 0.55],
    [22, 8, 0.45],
  ] as const;
  return [
    sky(tone, 290, 0.85, 0.55, 0.3),
    motes(90, [0, 0, 600, 200], tone(0), 0.9),
    sun(250, 178, 72, tone(0.03)),
    [
      [226, 150, 14],
      [280, 196, 18],
      [272, 140, 7],
      [214, 204, 8],
    ].map(([x = 0, y = 0, radius = 0]) => disc(x, y, radius, `${tone(0.25)}38`)),
    clouds(8, 3, 110, 220, [tone(0.5), tone(0.3)]),
    treeline(3, 312, 12, [tone(0.62), tone(0.4)]),
    haze(312, 28, tone(0.2), 0.5),
    shape('M0 350Q120 300 250 306T600 356V400H0z', [tone(0.84), tone(1)]),
    place(
      250,
      290,
      1,
      [
        line('M0 0V-112M-32-78H32', tone(0.95), 9),
        shape(
          'M-36-104Q-18-110-16-116Q-14-134 0-130Q16-136 18-116Q22-110 40-112Q10-94-36-104z',
          tone(0.96),
        ),
        shape('M4-88C30-84 40-62 74-68L64-58L76-50C40-46 26-74 2-76z', '#b5403f'),
      ],
      -5,
    ),
    stones.map(([x, y, size]) => place(250 + x, 314 + y, size, rock(tone, 0.9))),
    shape(taper([540, 370, 520, 260, 570, 180, 500, 60], 44, 8), tone(0.98)),
    DEAD_BRANCHES.map((branch) => shape(taper(branch, 11, 0.6), tone(0.98))),
    grass(0, 600, 372, 34, tone(0.94)),
    ridge(2, 384, 22, tone(0.98)),
    grass(0, 600, 404, 44, tone(1)),
    motes(14, [130, 300, 400, 350], '#ffffff', 2),
  ];
};
