import { scatter, spread, taper, type Curve } from '../kit/curves';
import { clouds, ridge, ripples, rock, volcano } from '../kit/land';
import {
  EMBER,
  flame,
  FOREST,
  glow,
  GOLD,
  haze,
  motes,
  NIGHT,
  rimmed,
  shafts,
  sky,
  sun,
} from '../kit/light';
import { boughs, broadleaf, fern, foliage, grass, treeline, trunk, vines } from '../kit/plants';
import { disc, line, oval, place, shape } from '../kit/svg';
import { pyramid } from '../kit/structures';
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

export const fork: Scene = (travellers) => {
  const tone = FOREST;
  const split = [
    shape(
      'M-110 0L-96-90L-54-170L-16-186L-24-120L-6-70L-14 0zM16 0L20-76L2-124L14-176L60-150L98-70L116 0z',
      [tone(0.56), tone(0.72)],
    ),
    shape(
      'M-54-170L-16-186L-24-120L-6-70L-14 0L-40-90zM14-176L60-150L98-70L116 0L66-84z',
      tone(0.42),
    ),
  ];
  return [
    sky(tone, 280, 0.42, 0.18, 0.04),
    sun(110, 130, 22, tone(0)),
    place(470, 270, 1.7, volcano(tone, 0.36)),
    spread(16, (t) =>
      line(
        `M${470 + Math.sin(t * 5) * 24} ${268 - t * 150}h${28 - t * 18}`,
        tone(0.12),
        3.4 - t * 2,
      ),
    ),
    haze(110, 34, tone(0.08), 0.6),
    treeline(12, 300, 10, [tone(0.46), tone(0.24)]),
    ripples(296, 70, 60, tone(0), 30),
    ridge(9, 328, 16, [tone(0.58), tone(0.9)]),
    shape(
      'M230 400C250 356 150 340 90 318H130C200 336 270 340 300 352C340 338 420 332 470 314H506C450 338 360 356 390 400z',
      [tone(0.14), tone(0.55)],
    ),
    shape('M262 328L270 176L300 200L320 180L330 328z', [tone(0.7), tone(1)]),
    place(300, 328, 1, split),
    [206, 396].map((x) => place(x, 336, 0.5, fern(tone(0.8)))),
    travellers(310, 384, 0.46, tone(0.96)),
    trunk(14, 400, 34, tone(0.94)),
    boughs(14, 10, tone(0.94)),
    vines(5, 30, 170, 170, tone(0.94)),
    place(560, 418, 1.15, broadleaf(tone(1), tone(0.76))),
  ];
};

export const cairns: Scene = (travellers) => {
  const tone = NIGHT;
  const row = scatter(7, 11, (roll, t) => {
    const stones = spread(4, (up) =>
      oval(roll(-2, 2), -5 - up * 26, 15 - up * 9, 6.5 - up * 2, tone(0.95)),
    );
    return place(
      24 + t * 364,
      322 - Math.sin(t * 2.6) * 14,
      roll(0.8, 1.05),
      rimmed(tone(0.3), 1, -1, stones),
    );
  });
  return [
    sky(tone, 260, 0.88, 0.62, 0.36),
    motes(130, [0, 0, 600, 200], tone(0), 0.9),
    sun(130, 120, 30, tone(0)),
    ridge(6, 250, 80, [tone(0.64), tone(0.45)]),
    glow(390, 240, 230, GOLD(0.2), 0.7),
    [
      [290, 0.34],
      [500, 0.42],
      [390, 0.7],
    ].map(([x = 0, size = 0]) => place(x, 270, size, pyramid(GOLD, 0.42))),
    haze(280, 34, tone(0.25), 0.8),
    shape('M0 320Q200 296 400 314T600 336V400H0z', [tone(0.88), tone(1)]),
    row,
    place(560, 338, 0.4, rock(tone, 0.95)),
    shape('M542 318q8-2 9-10q8-6 16 0q1 7 12 8q-18 8-37 2z', tone(1)),
    travellers(476, 324, -0.38, tone(0.96)),
    grass(0, 600, 404, 40, tone(1)),
  ];
};
