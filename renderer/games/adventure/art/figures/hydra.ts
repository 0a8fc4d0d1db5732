import { along, degrees, scatter, spread, taper, type Curve } from '../kit/curves';
import { glow } from '../kit/light';
import { disc, line, mirrored, oval, place, shape, within, type Drawing } from '../kit/svg';
import { INK, IVORY, lit, type Part, type Puppet } from './puppet';
import { crest, GULLET, reptileEye, teeth } from './reptiles';

const SCALES = ['#f2bd45', '#b0622c'];
const FIN = '#c92f4c';
const PLATES = '#fff0c4';
const CREASE = '#5c2a1e';

/** Faces left, with the end of the neck at its origin. */
function hydraHead(): Drawing {
  return [
    shape('M0-14L38-34L28-14L48-8L28 2L42 20L18 14L20 34L-4 14z', [FIN, '#8a2450']),
    shape(taper([-8, -16, 0, -32, 14, -42, 32, -46], 9, 0.6), PLATES),
    shape('M-54-2L-4-4L-6 16L-46 26Q-30 10-54-2z', GULLET),
    glow(-32, 10, 34, '#ff9a3c', 0.9),
    teeth([-58, 0, -48, 2, -36, 3, -22, 3], 6, 9),
    teeth([-50, 27, -42, 22, -32, 18, -22, 13], 5, -7),
    line('M-18 10Q-40 12-56 16l-8-3m8 3l-6 6', '#ff6a7a', 1.8),
    lit(
      1.3,
      shape(
        'M-66-2Q-68-12-58-14L-36-18Q-26-30-8-25Q16-22 17 0Q16 20-6 22L-48 34L-55 27L-18 11Q-12 5-20 3L-60 1z',
        SCALES,
      ),
    ),
    oval(-58, -8, 2.4, 1.3, INK),
    reptileEye(-25, -13),
    line('M-35-13L-15-22', CREASE, 3),
  ];
}

function neck(curve: Curve, from: number, to: number, plates: number): Drawing {
  const outline = taper(curve, from, to);
  const throat = spread(plates, (t) => {
    const { x, y, angle } = along(curve, t);
    const half = (from + (to - from) * t) / 2;
    const scale = line(`M0 ${half * 0.1}q-5 3 0 7M5 ${half * 0.5}q-5 3 0 7`, CREASE, 1.1, 0.5);
    return place(x, y, 1, [oval(0, -half, 4.6, half * 0.75, PLATES), scale], degrees(angle));
  });
  return [
    crest(curve, from / 2, to / 2, Math.round(plates * 0.6), FIN),
    lit(2.2, [shape(outline, SCALES), within(outline, throat)]),
  ];
}

/** Ordered so that the middle head is lost last. */
const NECKS: readonly { curve: Curve; side: number }[] = [
  { curve: [220, 270, 170, 170, 330, 96, 232, 66], side: 1 },
  { curve: [186, 276, 90, 260, 200, 130, 100, 136], side: 1 },
  { curve: [186, 280, 84, 280, 184, 170, 96, 160], side: -1 },
];

export function hydra(heads = NECKS.length): Puppet {
  const necks = NECKS.map(({ curve, side }, index): Part => {
    const [x, y] = curve;
    const cut = along(curve, index ? 0.5 : 0.3);
    const stump = [
      neck(
        [
          x,
          y,
          (2 * x + cut.x) / 3,
          (2 * y + cut.y) / 3,
          (x + 2 * cut.x) / 3,
          (y + 2 * cut.y) / 3,
          cut.x,
          cut.y,
        ],
        58,
        42,
        10,
      ),
      place(
        cut.x,
        cut.y,
        1,
        [
          glow(0, 0, 40, '#b6ff6b', 0.6),
          oval(0, 0, 9, 21, FIN),
          oval(0, 0, 5, 14, GULLET),
          disc(0, 0, 4, IVORY),
        ],
        degrees(Math.atan2(cut.y - y, cut.x - x)),
      ),
    ];
    const collar = index
      ? ''
      : [line('M196 212Q222 228 250 208', '#8a2450', 11), disc(224, 230, 8, '#dfe8f2')];
    const whole = [
      neck(curve, 58, 30, 22),
      collar,
      place(curve[6], curve[7], index ? 1.1 : 1.3, hydraHead(), index * -6 - 8),
    ];
    const drawing = place(side < 0 ? 440 : 0, 0, side, index < heads ? whole : stump);
    return { drawing, motion: 'sway', pivot: [side < 0 ? 440 - x : x, y] };
  });
  const tail: Curve = [300, 312, 400, 326, 436, 280, 396, 236];
  const bulk = 'M112 340C124 312 128 290 142 270Q170 236 220 238T298 270C312 290 316 312 328 340z';
  const scales = scatter(3, 60, (roll) =>
    line(`M${roll(110, 330)} ${roll(246, 336)}q5 6 10 0`, CREASE, 1.3, 0.5),
  );
  const claw = [
    shape('M172 280C140 262 104 282 98 310L88 340H128L130 316Q160 322 172 280z', SCALES),
    spread(3, (t) => shape(`M${80 + t * 26} 346q2-14 12-14l1 12z`, IVORY)),
  ];
  const body = [
    oval(220, 340, 190, 10, '#00000070'),
    lit(3, [
      shape(bulk, SCALES),
      within(bulk, [
        scales,
        spread(7, (t) => oval(220, 256 + t * 80, 20 + Math.sin(t * 2.2) * 26, 6, PLATES)),
      ]),
    ]),
    lit(2, mirrored(220, claw)),
  ];
  return {
    width: 440,
    height: 350,
    parts: [
      {
        drawing: [crest(tail, 18, 2, 10, FIN), lit(2, shape(taper(tail, 40, 3), SCALES))],
        motion: 'sway',
        pivot: [300, 322],
      },
      ...necks.reverse(),
      { drawing: body },
    ],
  };
}
