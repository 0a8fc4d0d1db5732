import { scatter, spread } from '../kit/curves';
import { birds, clouds, ridge, ripples, swell, volcano, water } from '../kit/land';
import {
  DAWN,
  EMBER,
  glow,
  haze,
  motes,
  NIGHT,
  shafts,
  sky,
  sun,
  SUNSET,
  TEMPEST,
} from '../kit/light';
import { fern, grass, palm } from '../kit/plants';
import { block, disc, line, mirrored, oval, place, shape, within } from '../kit/svg';
import { lantern, ship } from '../kit/structures';
import type { Scene } from './scene';

export const cabin: Scene = () => {
  const tone = EMBER;
  const panes = 'M250 200V90Q250 40 320 36H470Q540 40 540 90V200z';
  const ink = tone(0.72);
  return [
    sky(tone, 300, 0.95, 0.8, 0.85),
    spread(12, (t) =>
      line(`M0 ${t * 270}Q300 ${t * 270 - 16} 600 ${t * 270}`, tone(0.96), 1.5, 0.7),
    ),
    within(panes, [
      sky(NIGHT, 160, 0.85, 0.6, 0.35),
      motes(40, [250, 36, 540, 130], NIGHT(0)),
      sun(478, 84, 15, NIGHT(0)),
      water(160, [NIGHT(0.55), NIGHT(1)]),
      ripples(160, 478, 30, NIGHT(0.05)),
    ]),
    line(`${panes}M346 36V200M444 36V200M250 118H540`, tone(0.97), 7),
    shape(
      'M0 0H600V22Q300-4 0 26zM0 0H34Q14 140 30 300H0zM600 0H570Q586 140 572 300H600z',
      tone(1),
    ),
    line('M150 0V84', tone(1), 2),
    place(150, 86, 1.6, lantern(tone(0.97))),
    shape('M40 256H560L640 400H-40z', [tone(0.58), tone(0.92)]),
    glow(250, 300, 250, tone(0.22), 0.55),
    shape('M330 272L520 266L566 350L352 366z', [tone(0.26), tone(0.42)]),
    line(
      'M410 300q14-18 40-12t36 6q22 14 6 30t-44 10q-34 6-32-12t-6-22M440 312l9-13l9 13M468 318l10 8m0-8l-10 8',
      ink,
      1.6,
    ),
    spread(6, (t) => disc(372 + t * 50, 346 - t * 18 + Math.sin(t * 6) * 4, 1.3, ink)),
    shape('M122 276L236 282L352 274L376 362L236 374L92 364z', '#2f6b4a'),
    mirrored(235, shape('M130 270Q190 256 235 276V364Q180 342 104 354z', [tone(0.04), tone(0.2)])),
    line('M235 276V364', tone(0.5), 1.5),
    scatter(3, 7, (roll, t) =>
      line(
        `M${140 - t * 16} ${282 + t * 56}q40-9 ${roll(56, 82) + t * 14} ${1 + t * 2}`,
        ink,
        1.2,
        0.7,
      ),
    ),
    line(
      'M256 328h82l-8-10h-8l-4-11h-8l-4-11h-20l-3 11h-8l-3 11h-9zM296 296v32M295 286v-7m-13 9l-5-5m31 5l5-5M262 340q30-6 70-2',
      ink,
      1.4,
    ),
    shape('M232 364l-3 26l6-5l5 6l-1-27z', '#c23a2b'),
    shape('M62 300V280q0-6 8-7v-6h12v6q8 1 8 7v20z', tone(0.97)),
    shape('M76 270Q66 220 100 186Q104 230 78 256z', tone(0.12)),
    oval(470, 368, 27, 14, tone(0.95)),
    oval(470, 364, 25, 12, tone(0.3)),
    oval(470, 364, 20, 9, tone(0.08)),
    shape('M456 369L469 362L484 359L471 366z', '#c23a2b'),
  ];
};

export const voyage: Scene = () => {
  const tone = SUNSET;
  return [
    sky(tone, 262, 0.78, 0.56, 0.36, 0.14),
    motes(30, [0, 0, 600, 70], tone(0), 0.8),
    sun(352, 216, 40, tone(0)),
    clouds(2, 4, 60, 130, [tone(0.58), tone(0.3)]),
    clouds(7, 4, 160, 215, [tone(0.36), tone(0.12)]),
    water(262, [tone(0.3), tone(0.62), tone(0.9)], place(486, 263, 0.85, volcano(tone, 0.62))),
    ripples(262, 352, 52, tone(0.02), 90),
    ripples(266, 300, 420, tone(0.7), 70),

    oval(170, 332, 110, 7, `${tone(1)}70`),
    place(165, 324, 1.15, ship(tone(0.96), [tone(0.74), tone(0.86)]), -2),
    swell(3, 340, 20, [tone(0.8), tone(0.95)], tone(0.42)),
    swell(6, 388, 40, tone(0.98), tone(0.62)),
  ];
};

export const storm: Scene = () => {
  const tone = TEMPEST;
  const bolt =
    'M452 20L424 84L446 90L410 150L428 154L396 236M424 84L388 108L380 134M428 154L462 184';
  return [
    sky(tone, 260, 0.9, 0.6, 0.3),
    glow(424, 120, 260, tone(0), 0.75),
    line(bolt, tone(0), 9, 0.2),
    line(bolt, '#ffffff', 2.4),
    place(-150, -30, 1.6, clouds(4, 8, 50, 80, [tone(0.85), tone(0.6)])),
    place(-200, -30, 2, clouds(9, 8, 20, 44, [tone(1), tone(0.8)])),
    shape('M440 280L470 196L484 214L508 140L528 176L540 166L572 232L600 204V300z', [
      tone(0.75),
      tone(0.5),
    ]),
    swell(2, 270, 26, [tone(0.5), tone(0.8)], tone(0.15)),
    place(235, 286, 1.05, ship(tone(0.98), [tone(0.3), tone(0.62)]), -15),
    swell(5, 322, 58, [tone(0.62), tone(0.95)], tone(0.05)),
    motes(90, [240, 240, 380, 310], tone(0), 1.3),
    swell(8, 396, 105, [tone(0.82), tone(1)], tone(0.25)),
    scatter(1, 150, (roll) =>
      line(`M${roll(0, 660)} ${roll(-20, 390)}l-14 30`, tone(0.1), 0.7, roll(0.1, 0.4)),
    ),
  ];
};

export const dawn: Scene = (travellers) => {
  const tone = DAWN;
  return [
    sky(tone, 250, 0.68, 0.46, 0.24, 0.06),
    place(380, 246, 1, shafts(0, 0, -900, 900, tone(0)), 180),
    sun(380, 238, 34, tone(0)),
    clouds(11, 5, 60, 180, [tone(0.36), tone(0.08)]),
    block(0, 250, 600, 150, [tone(0.24), tone(0.52), tone(0.72)]),
    haze(250, 14, tone(0.05)),
    ripples(250, 380, 50, tone(0), 100),
    ripples(254, 300, 400, tone(0.6), 40),
    place(462, 292, 0.5, ship(tone(0.82), [tone(0.5), tone(0.66)])),
    birds(300, 130, tone(0.72)),
    shape('M0 296Q110 284 232 302L246 318L226 336L250 372L300 400H0z', [tone(0.86), tone(1)]),
    grass(0, 226, 303, 16, tone(0.86)),
    travellers(150, 299, 0.58, tone(0.88)),
    place(20, 320, 1.35, palm(tone(0.95), 30)),
    place(60, 410, 0.95, fern(tone(1))),
    ridge(4, 412, 26, tone(1)),
  ];
};
