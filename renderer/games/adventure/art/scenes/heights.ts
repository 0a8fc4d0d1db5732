import { along, scatter, spread, type Curve } from '../kit/curves';
import { birds, clouds, crag, ridge, ripples, rock, volcano } from '../kit/land';
import {
  DAWN,
  EMBER,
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
import { fern, grass, palm, treeline, vines } from '../kit/plants';
import { block, disc, faded, line, mirrored, oval, place, shape, type Drawing } from '../kit/svg';
import { pyramid, skull } from '../kit/structures';
import type { Scene } from './scene';

export const bridge: Scene = (travellers) => {
  const tone = DAWN;
  const deck: Curve = [110, 232, 230, 282, 380, 282, 496, 226];
  const planks = spread(36, (t, index) => {
    const { x, y } = along(deck, t);
    return [
      index % 11 === 8
        ? line(`M${x} ${y}l2 16`, tone(0.92), 3)
        : line(`M${x - 3} ${y}h6`, tone(0.92), 4),
      index % 2 ? '' : line(`M${x} ${y}v-34`, tone(0.92), 0.9),
    ];
  });
  return [
    sky(tone, 300, 0.58, 0.32, 0.08),
    sun(320, 150, 32, tone(0)),
    clouds(4, 4, 50, 130, [tone(0.3), tone(0.08)]),
    ridge(8, 280, 110, [tone(0.38), tone(0.1)]),
    crag(3, 170, 190, 260, [tone(0.52), tone(0.24)]),
    place(600, 0, -1, crag(9, 150, 160, 250, [tone(0.56), tone(0.26)])),
    place(150, 170, 0.4, palm(tone(0.52))),
    place(470, 150, -0.36, palm(tone(0.56))),
    haze(380, 80, tone(0.1), 0.85),
    birds(310, 330, tone(0.6)),
    line('M110 232C230 282 380 282 496 226M110 198C230 248 380 248 496 192', tone(0.92), 1.8),
    planks,
    travellers(300, 267, 0.42, tone(0.94)),
    crag(4, 234, 126, 110, [tone(0.86), tone(1)]),
    place(600, 0, -1, crag(6, 228, 120, 96, [tone(0.86), tone(1)])),
    line('M110 238V186M496 232V180M110 196L60 232M496 190L548 226', tone(0.9), 5),
    place(30, 236, 1.1, palm(tone(0.92))),
    place(580, 226, 0.7, fern(tone(0.9))),
    place(0, 232, 1, [vines(3, 60, 140, 110, tone(0.94)), vines(5, 470, 540, 120, tone(0.94))]),
  ];
};

export const cliffs: Scene = (travellers) => {
  const tone = GOLD;
  return [
    sky(tone, 260, 0.56, 0.3, 0.06),
    sun(470, 130, 28, tone(0)),
    clouds(12, 4, 50, 120, [tone(0.34), tone(0.08)]),
    place(400, 250, 1.05, volcano(tone, 0.42)),
    place(520, 250, 0.22, pyramid(tone, 0.36)),
    treeline(4, 280, 7, [tone(0.44), tone(0.2)]),
    haze(286, 22, tone(0.08), 0.7),
    treeline(11, 330, 10, [tone(0.58), tone(0.3)]),
    haze(340, 26, tone(0.14), 0.5),
    birds(380, 170, tone(0.7)),
    crag(8, 70, 230, 290, [tone(0.62), tone(0.5)]),
    place(196, 74, 0.36, palm(tone(0.62))),
    grass(110, 226, 72, 12, tone(0.62)),
    rimmed(tone(0.36), 3, 0, crag(3, -10, 120, 190, [tone(0.74), tone(0.86)])),
    shape('M34 330L42 278L56 256L60 232L84 214L104 228L114 262L128 284L134 330z', tone(0.98)),
    [72, 88].map((x) => [glow(x, 262, 10, '#ff7a3c'), oval(x, 262, 2.6, 1.4, '#ffd25e')]),
    rimmed(
      tone(0.4),
      0,
      -3,
      shape('M0 322L200 326L400 340L452 352L420 372L396 400H0z', [tone(0.8), tone(1)]),
    ),
    travellers(310, 336, 0.5, tone(0.94)),
    vines(6, 0, 150, 190, tone(0.95)),
    place(170, 352, 0.8, skull(tone(0.25), tone(0.95)), 14),
    place(70, 408, 1.4, rock(tone, 0.98)),
    grass(380, 440, 352, 20, tone(0.86)),
  ];
};

function crystals(colour: string): Drawing {
  const shard = [
    shape('M-7 0L-9-40L0-56L9-40L7 0z', ['#f0ffff', colour, NIGHT(0.6)]),
    shape('M0-56L9-40L7 0H1z', NIGHT(0.7), 0.35),
  ];
  return [
    glow(0, -24, 110, colour, 0.6),
    [-44, 38, -18, 12].map((turn, index) => place(turn / 4, 0, 0.55 + index * 0.17, shard, turn)),
  ];
}

function dripstones(seed: number, length: number, colour: string): Drawing {
  const spikes = scatter(seed, 30, (roll, t) => {
    const [half, drop] = [
      roll(12, 26),
      length * roll(0.3, 1) * (1.3 - Math.sin(t * Math.PI) * 0.8),
    ];
    return `M${t * 600 - half * 1.6} 0q${half * 1.3} ${drop * 0.3} ${half * 1.6} ${drop}q${half * 0.3} ${-drop * 0.7} ${half * 1.6} ${-drop}z`;
  });
  return shape(spikes.join(''), colour);
}

export const cave: Scene = (travellers) => {
  const tone = NIGHT;
  const ochre = EMBER(0.3);
  const hunter = [
    disc(0, -24, 3, ochre),
    line('M0-20V-9L-3 0M0-9L3 0M-4-12L0-18L6-15M0-30v-3M-4-29l-2-2M4-29l2-2', ochre, 1.3),
  ];
  const painting = [
    shape(
      'M150-26Q140 2 112 0L116 12H108L102 2H76L70 12H62L64-2Q44-14 62-28Q96-36 116-12Q138-8 150-26z',
      ochre,
    ),
    line('M62-20Q40-24 38-46M74-26Q60-48 66-68M88-26Q100-48 96-72', ochre, 6),
    [38, 66, 96].map((x, index) =>
      shape(`M${x + 4} ${[-48, -70, -74][index]}l-8-7l-16 2l12 5l-10 6l18 1z`, ochre),
    ),
    [-60, -34, -8].map((x) => place(x - 14, 10, 2, hunter)),
  ];
  return [
    sky(tone, 320, 0.85, 0.6, 0.5),
    glow(330, 220, 250, '#58d6e0', 0.5),
    dripstones(2, 190, tone(0.68)),
    glow(250, 200, 130, ochre, 0.25),
    faded(0.8, place(226, 226, 1, painting)),
    ridge(7, 316, 56, tone(0.7), 12),
    block(0, 312, 600, 88, [tone(0.4), tone(0.85)]),
    ripples(314, 420, 70, '#b8fbff', 40),
    shafts(470, -40, 330, 440, '#b8fbff'),
    crag(4, -10, 120, 60, tone(0.86)),
    place(600, 0, -1, crag(1, -10, 90, 60, tone(0.88))),
    shape('M0 330Q200 322 330 346L380 372L340 400H0z', [tone(0.86), tone(1)]),
    travellers(220, 338, 0.48, tone(0.97)),
    place(92, 338, 1.05, crystals('#b98cff')),
    place(520, 366, 1.55, crystals('#58d6e0')),
    dripstones(6, 130, tone(0.98)),
    place(600, 404, 1, dripstones(9, 80, tone(1)), 180),
    motes(36, [100, 90, 540, 320], '#b8fbff'),
  ];
};

export const dark: Scene = () => {
  const tone = NIGHT;
  const pairs = [
    [150, 250, 1],
    [214, 240, 1],
    [280, 246, 1],
    [340, 288, 1],
    [450, 196, 1.7],
  ] as const;
  return [
    sky(tone, 400, 1, 0.9, 0.96),
    glow(300, 240, 320, tone(0.6), 0.3),
    dripstones(3, 170, tone(1)),
    place(600, 404, 1, dripstones(5, 110, tone(1)), 180),
    pairs.map(([x, y, size]) => {
      const colour = size > 1 ? '#ff9a4a' : tone(0);
      const eye = [
        glow(-8, 0, 16, colour, 0.4),
        oval(-8, 0, 5, 6 / size, colour),
        disc(-7, 0, 2.2, tone(1)),
      ];
      return place(x, y, size, mirrored(0, eye));
    }),
  ];
};
