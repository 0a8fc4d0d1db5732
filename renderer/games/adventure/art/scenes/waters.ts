import { scatter, spread, taper } from '../kit/curves';
import { birds, clouds, crag, ridge, ripples, rock, water } from '../kit/land';
import { glow, haze, LAGOON, MARSH, motes, sky, sun } from '../kit/light';
import { boughs, fern, foliage, grass, palm, treeline, vines } from '../kit/plants';
import { block, disc, faded, line, oval, place, shape, type Drawing } from '../kit/svg';
import { ship } from '../kit/structures';
import type { Scene } from './scene';

function banks(afloat: Drawing): Drawing {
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
    afloat,

    birds(250, 110, tone(0.6)),
    boughs(12, 6, tone(0.94)),
    vines(2, 440, 600, 190, tone(0.94)),
    place(40, 410, 1.5, rock(tone, 0.95)),
    grass(0, 150, 404, 84, tone(1)),
    grass(500, 600, 404, 70, tone(1)),
  ];
}

/** A crocodile, half submerged. */
function log(): Drawing {
  return [
    shape(
      'M-130 0L-96-6l7-7l7 6l8-9l8 7l9-9l9 8l9-9l9 8l10-8l9 8l10-6l9 7H40q8-16 22-6l44 6q8-8 16 0l4 10z',
      LAGOON(0.9),
    ),
    [50, 60].map((x) => oval(x, -12, 2.4, 1.5, '#ffd25e')),
    line('M-140 3H60M80 4h60', LAGOON(0.1), 1, 0.6),
  ];
}

export const river: Scene = (travellers) => {
  const raft = line('M-158 4H158M-172 15H170', LAGOON(0.84), 13);
  return banks([travellers(288, 324, 0.46, LAGOON(0.9), raft), place(450, 362, -0.4, log())]);
};

export const creek: Scene = (travellers) =>
  banks([
    place(340, 336, 1.1, log()),
    shape('M0 330Q120 326 206 346L230 400H0z', LAGOON(0.9)),
    travellers(116, 338, 0.5, LAGOON(0.92)),
  ]);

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

function marsh(middle: Drawing): Drawing {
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
    middle,
    place(550, 372, -1.42, mangrove(tone(0.92))),
    haze(368, 26, tone(0.3), 0.25),
    grass(0, 160, 404, 96, tone(1)),
    [34, 72, 118].map((x, index) => [
      line(`M${x} 400l6-${110 - index * 14}`, tone(1), 1.6),
      line(`M${x + 5} ${312 + index * 14}l1-18`, tone(1), 6),
    ]),
    motes(18, [120, 200, 500, 340], '#e4ff9c', 1.8),
  ];
}

export const swamp: Scene = () =>
  marsh(
    [250, 312, 366].map((x, index) => [
      glow(x, 272 - index * 9, 46 - index * 7, '#8fd8ff'),
      disc(x, 272 - index * 9, 4 - index * 0.7, '#f0fbff'),
      ripples(310, x, 4, '#bfe9ff', 6),
    ]),
  );

export const hulk: Scene = () =>
  marsh([
    place(310, 318, 1.55, ship(MARSH(0.8), [`${MARSH(0.6)}70`, `${MARSH(0.6)}00`], MARSH(1)), -7),
    haze(324, 30, MARSH(0.3), 0.75),
  ]);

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
