import { scatter, spread } from '../kit/curves';
import { ridge } from '../kit/land';
import {
  EMBER,
  flame,
  glow,
  GOLD,
  haze,
  LAGOON,
  motes,
  shafts,
  sky,
  type Tone,
} from '../kit/light';
import { vines } from '../kit/plants';
import { block, disc, line, mirrored, oval, place, shape, type Drawing } from '../kit/svg';
import { pillar } from '../kit/structures';
import type { Scene } from './scene';

/** A giant hall, in which the party looks tiny. */
function hall(tone: Tone, furniture: Drawing): Drawing {
  return [
    sky(tone, 340, 0.88, 0.66, 0.5),
    shape('M250 190V70Q300 6 350 70V190z', [tone(0), tone(0.2)]),
    line('M300 36V190M250 116H350', tone(0.7), 5),
    glow(300, 130, 260, tone(0.1), 0.6),
    block(0, 338, 600, 62, [tone(0.4), tone(0.86)]),
    spread(11, (t) => line(`M${t * 600} 338L${t * 1400 - 400} 400`, tone(0.75), 1, 0.5)),
    furniture,
    shafts(300, 60, 150, 420, tone(0)),
    mirrored(300, place(6, 404, 1.9, pillar(tone, 0.96, 240))),
    motes(40, [180, 120, 420, 340], tone(0)),
  ];
}

export const kitchen: Scene = (travellers) => {
  const tone = EMBER;
  const spoon = [line('M0 0V-150', tone(0.3), 6), oval(0, -168, 15, 24, [tone(0.1), tone(0.45)])];
  const furniture = [
    shape('M380 340V170Q384 84 490 80H600V340z', [tone(0.72), tone(0.84)]),
    spread(8, (t) => line(`M390 ${150 + t * 176}H600`, tone(0.92), 1.2)),
    shape('M424 340V260Q486 176 550 260V340z', tone(0.98)),
    place(490, 338, 0.7, flame()),
    [-16, 5, 20].map((turn, index) => place(392 + index * 10, 344, 0.8 + index * 0.1, spoon, turn)),
    line('M84 232C24 220 30 312 104 304', tone(0.3), 14),
    shape('M76 206H236C238 290 204 322 184 332H128C108 322 74 290 76 206z', [
      tone(0.08),
      tone(0.45),
    ]),
    line('M78 228H234M84 262q12-16 24 0t24 0t24 0t24 0t24 0t24 0', '#2b8794', 4),
    oval(156, 338, 108, 9, [tone(0.15), tone(0.55)]),
    line('M40 70H220M90 70V96M170 70V84', tone(0.94), 6),
    disc(90, 130, 36, tone(0.92)),
    shape('M164 84h12v34h10q4 50-22 74z', tone(0.92)),
  ];
  return [hall(tone, furniture), travellers(300, 366, 0.36, tone(1))];
};

export const treasury: Scene = (travellers) => {
  const tone = GOLD;
  const drift = (seed: number, depth: number): Drawing => [
    shape('M-10 350V90Q130 130 290 350z', [tone(depth), tone(depth + 0.25)]),
    scatter(seed, 90, (roll, t) => {
      const coin = [
        oval(0, 2.5, 15, 6, tone(depth + 0.36)),
        oval(0, 0, 15, 6, tone(depth + roll(-0.22, 0.1))),
      ];
      return place(
        roll(-10, 20 + 250 * t ** 0.7),
        104 + t * 244,
        roll(0.8, 1.3),
        coin,
        roll(-10, 44),
      );
    }),
  ];
  const goblet = shape('M-26-90H26Q28-48 5-42V-12L22 0H-22L-5-12V-42Q-28-48-26-90z', [
    tone(0),
    tone(0.45),
  ]);
  const furniture = [
    place(640, 10, -0.96, drift(2, 0.36)),
    drift(5, 0.26),
    glow(420, 300, 90, tone(0), 0.8),
    place(
      420,
      356,
      0.9,
      [goblet, disc(0, -68, 7, '#d9435a'), mirrored(0, disc(-16, -72, 4, '#2b8794'))],
      -8,
    ),
  ];
  return [hall(tone, furniture), travellers(300, 378, 0.36, tone(1))];
};

export const library: Scene = (travellers) => {
  const tone = LAGOON;
  const bindings = ['#a8654b', '#2b8794', '#9c3560', '#c9a14e', '#3d5a94'];
  const shelf = (seed: number, y: number): Drawing => [
    scatter(seed, 4, (roll, t) => {
      const tall = roll(84, 118);
      const spine = [
        block(0, -tall, 30, tall, [bindings[Math.floor(roll(0, 5))] ?? '', tone(0.8)]),
        line(`M3 ${14 - tall}h24m-24 6h24M3-14h24`, GOLD(0.2), 1.6),
      ];
      return place(48 + t * 104 + (t === 1 ? 26 : 0), y, 1, spine, t === 1 ? -15 : 0);
    }),
    block(0, y, 232, 12, tone(0.9)),
  ];
  const page = [
    shape('M0-96Q-60-116-112-100L-124 0Q-60-16 0 4z', [tone(0), '#e6d9a8']),
    spread(6, (t) =>
      line(`M${-100 - t * 8} ${-84 + t * 66}q44-12 ${86 + t * 8} 2`, tone(0.7), 1.6, 0.6),
    ),
  ];
  const furniture = [
    shelf(1, 150),
    shelf(2, 300),
    place(600, 0, -1, [shelf(3, 150), block(0, 300, 232, 12, tone(0.9))]),
    vines(4, 380, 560, 240, tone(0.9)),
    haze(330, 30, tone(0.2), 0.3),
    place(420, 346, 1, [
      shape('M-130 6L-118-98H118L130 6z', '#9c3560'),
      mirrored(0, page),
      line('M0-96V4', tone(0.6), 1.5),
    ]),
  ];
  return [hall(tone, furniture), travellers(220, 368, 0.36, tone(1)), ridge(2, 410, 14, tone(1))];
};
