import { scatter, spread, taper } from '../kit/curves';
import { birds, clouds, ridge, ripples, rock, water } from '../kit/land';
import {
  FOREST,
  glow,
  GOLD,
  haze,
  motes,
  shafts,
  sky,
  sun,
  SUNSET,
  DAWN,
  TEMPEST,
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
import { block, disc, line, mirrored, place, shape } from '../kit/svg';
import { brazier, idol, pillar, pyramid, skull } from '../kit/structures';
import type { Scene } from './scene';

export const ruins: Scene = (travellers) => {
  const tone = FOREST;
  return [
    sky(tone, 280, 0.4, 0.14, 0.06),
    sun(230, 120, 22, tone(0)),
    place(250, 262, 0.7, pyramid(tone, 0.28)),
    treeline(6, 290, 12, [tone(0.38), tone(0.2)]),
    place(110, 310, 0.8, pillar(tone, 0.52, 190)),
    place(190, 306, 0.7, pillar(tone, 0.48, 110)),
    haze(300, 30, tone(0.08), 0.5),
    ridge(4, 322, 18, [tone(0.5), tone(0.9)]),
    scatter(2, 14, (roll, t) =>
      shape(
        `M${roll(170, 330) - t * 50} ${320 + t * 70}h${24 + t * 36}l${-4 - t * 6} ${3 + t * 6}h${-26 - t * 36}z`,
        tone(0.3 + t * 0.3),
      ),
    ),
    trunk(548, 330, 26, tone(0.66)),
    place(430, 346, 1.4, idol(tone, 0.62, '#f4ffb0'), 9),
    vines(7, 470, 570, 270, tone(0.78)),
    [350, 430, 510].map((x) => place(x, 362, 0.6, fern(tone(0.82)))),
    shafts(160, -80, 220, 520, tone(0)),
    travellers(220, 350, 0.44, tone(0.9)),
    place(44, 400, 1.6, pillar(tone, 0.9, 190), -3),
    boughs(7, 10, tone(0.92)),
    vines(2, 0, 140, 200, tone(0.94)),
    grass(0, 600, 404, 32, tone(1)),
    place(570, 420, 1.1, broadleaf(tone(1), tone(0.76))),
    motes(26, [180, 90, 480, 320], tone(0)),
  ];
};

export const gate: Scene = (travellers) => {
  const tone = SUNSET;
  const courses = spread(9, (t, row) => [
    line(`M0 ${130 + t * 180}H220`, tone(0.82), 1.2),
    spread(5, (across) =>
      line(`M${across * 176 + (row % 2) * 22} ${130 + t * 180}v22`, tone(0.82), 1.2),
    ),
  ]);
  const rays = spread(16, (t) =>
    place(300, 196, 1, shape('M-5-42L0-58L5-42z', tone(0.25)), t * 337.5),
  );
  return [
    sky(tone, 160, 0.8, 0.55, 0.3),
    motes(40, [0, 0, 600, 70], tone(0), 0.8),
    clouds(5, 4, 50, 100, [tone(0.55), tone(0.3)]),
    mirrored(300, [
      spread(6, (t) => block(t * 170, 98, 22, 16, tone(0.68))),
      block(0, 112, 301, 220, [tone(0.68), tone(0.76)]),
      courses,
      shape('M186 330L204 78H190V56H226V38H268V22H301V330z', [tone(0.56), tone(0.7)]),
      spread(4, (t) => line(`M${208 + t * 70} 84v-18h16v12h-8v-5`, tone(0.3), 2)),
      shape('M228 330L238 102H301V330z', [tone(0.9), tone(0.78)]),
      spread(7, (t) => disc(248 - t * 8, 120 + t * 190, 2.6, tone(0.36))),
      place(120, 332, 0.98, idol(tone, 0.66, '#9ff5e4')),
    ]),
    rays,
    line(
      'M264 196a36 36 0 1 0 72 0a36 36 0 1 0-72 0M280 196a20 20 0 1 0 40 0a20 20 0 1 0-40 0',
      tone(0.25),
      3,
    ),
    glow(300, 230, 150, tone(0.15), 0.55),
    block(298, 102, 4, 168, tone(0)),
    shape('M268 330V270H332V330z', tone(0.62)),
    shape('M273 326V276H327V326z', [tone(0.9), tone(0.6)]),
    spread(5, (t) =>
      block(0, 330 + t * 56, 600, 15, [tone(0.66 + t * 0.2), tone(0.84 + t * 0.16)]),
    ),
    shape('M297 330h6L370 400H230z', [`${tone(0.05)}d0`, `${tone(0.2)}10`]),
    travellers(300, 372, 0.42, tone(1)),
    mirrored(300, [place(200, 346, 0.7, brazier(tone(0.96))), place(20, 416, 1.1, fern(tone(1)))]),
    place(0, 110, 1, [vines(4, 0, 70, 150, tone(0.92)), vines(9, 520, 600, 170, tone(0.92))]),
  ];
};

export const city: Scene = (travellers) => {
  const tone = GOLD;
  const roofs = (seed: number, y: number, depth: number) =>
    scatter(seed, 22, (roll, t) => {
      const [x, height] = [t * 620 - 20, roll(12, 40)];
      return [
        shape(`M${x} ${y + 30}V${y - height}h5v-6h14v6h5V${y + 30}z`, [
          tone(depth),
          tone(depth - 0.2),
        ]),
        block(x + 10, y - height + 5, 4, 7, tone(0.02)),
      ];
    });
  return [
    sky(tone, 260, 0.6, 0.34, 0.1),
    place(
      340,
      110,
      1,
      [0, 120, 240].map((turn) => place(0, 0, 1.3, shafts(0, 0, -560, 520, tone(0)), turn)),
    ),
    sun(340, 104, 46, tone(0)),
    clouds(9, 4, 70, 170, [tone(0.3), tone(0.06)]),
    ridge(5, 250, 90, [tone(0.36), tone(0.1)]),
    place(170, 262, 0.62, pyramid(tone, 0.44)),
    place(510, 266, 0.72, pyramid(tone, 0.46)),
    roofs(2, 270, 0.44),
    water(
      304,
      [tone(0.2), tone(0.6)],
      [place(340, 300, 1.16, pyramid(tone, 0.58)), block(0, 294, 600, 10, tone(0.56))],
    ),
    haze(292, 26, tone(0.08), 0.45),
    ripples(306, 340, 90, tone(0), 50),
    birds(470, 110, tone(0.66)),
    treeline(5, 412, 15, [tone(0.78), tone(0.86)]),
    shape('M0 326L150 332L214 346L196 368L220 400H0z', tone(0.97)),
    travellers(124, 336, 0.52, tone(0.97)),
    place(6, 350, 1.5, palm(tone(0.98), 26)),
    place(580, 420, 1.1, broadleaf(tone(1), tone(0.8))),
  ];
};

export const lair: Scene = () => {
  const tone = TEMPEST;
  const venom = '#7df0b8';
  const hall = [
    shape('M190 290V130L230 90V60H370V90L410 130V290z', [tone(0.72), '#2f8a78']),
    glow(300, 250, 200, venom, 0.6),
    place(300, 214, 0.8, idol(tone, 0.7, venom)),
    shape('M214 240Q240 196 300 210T392 236z', '#7d3a4a'),
    shape('M186 222Q230 226 262 246H338Q370 226 414 222L398 290H202z', [GOLD(0.6), GOLD(0.85)]),
    spread(4, (t) =>
      line(
        `M${192 + t * 10} ${246 + t * 38}q9 6 18 0${'t18 0'.repeat(11 - Math.round(t))}`,
        GOLD(0.42),
        2,
        0.7,
      ),
    ),
    line('M186 222Q230 226 262 246H338Q370 226 414 222', GOLD(0.42), 6),
    mirrored(300, [
      place(176, 290, 0.9, pillar(tone, 0.72, 340)),
      place(104, 290, 1.2, pillar(tone, 0.82, 280)),
    ]),
  ];
  return [
    sky(tone, 290, 1, 0.86, 0.76),
    water(290, ['#2f8a78', tone(0.8), tone(1)], hall),
    shafts(300, -140, 170, 400, venom),
    haze(290, 30, venom, 0.22),
    ripples(292, 300, 170, venom, 60),
    mirrored(300, [
      place(14, 400, 1.9, pillar(tone, 0.96, 240)),
      place(92, 384, 1.3, rock(tone, 0.96)),
      place(92, 330, 0.9, brazier(tone(1))),
    ]),
    vines(3, 30, 570, 110, tone(0.98)),
    ridge(3, 408, 22, tone(1), 14),
    place(168, 394, 1.1, skull(tone(0.35), tone(1)), -14),
    line('M430 396q-2-26 14-36M444 396q-2-22 12-30M458 396q0-16 10-22', tone(0.4), 3),
    motes(30, [160, 80, 440, 300], venom),
  ];
};

export const orchard: Scene = (travellers) => {
  const tone = DAWN;
  const tree = (depth: number) => [
    [-50, 6, 54].map((reach) =>
      shape(taper([0, 0, 10, -60, -10, -80, reach, -140], 20, 5), tone(depth)),
    ),
    [-54, 0, 56].map((x) => foliage(x, x ? -140 : -176, 62, tone(depth))),
    scatter(depth * 100, 13, (roll, t) => {
      const [x, y] = [t * 180 - 90, roll(-176, -116)];
      return [glow(x, y, 24, GOLD(0.2), 0.9), disc(x, y, 4.6, [GOLD(0), GOLD(0.3)])];
    }),
  ];
  return [
    sky(tone, 290, 0.8, 0.56, 0.26),
    motes(50, [0, 0, 600, 130], tone(0), 0.8),
    shape('M220 290V214H230C230 110 370 110 370 214H380V290zM297 140L300 104L303 140z', [
      GOLD(0.15),
      tone(0.42),
    ]),
    spread(6, (t) => block(234 + t * 122, 226, 10, 50, tone(0.58))),
    ridge(3, 304, 14, [tone(0.6), tone(0.95)]),
    shape('M288 294H312L400 400H200z', [GOLD(0.15), tone(0.6)]),
    mirrored(300, [
      place(196, 306, 0.5, tree(0.62)),
      haze(300, 20, tone(0.3), 0.2),
      place(136, 330, 0.85, tree(0.76)),
    ]),
    travellers(300, 366, 0.46, tone(0.97)),
    place(10, 410, 1.7, tree(0.96)),
    place(600, 410, -1.6, tree(0.98)),
    grass(0, 600, 404, 26, tone(1)),
  ];
};
