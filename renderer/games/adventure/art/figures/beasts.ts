import { along, degrees, spread, taper, type Curve } from '../kit/curves';
import { glow } from '../kit/light';
import { disc, line, mirrored, oval, place, shape, within, type Drawing } from '../kit/svg';
import { INK, IVORY, lit, type Puppet } from './puppet';
import { crest, GULLET, reptileEye, teeth } from './reptiles';

export function crocodile(light: string, flank: string, dark: string): Puppet {
  const [hide, belly] = [[light, flank], '#d9d394'];
  const tail: Curve = [232, 136, 320, 150, 352, 96, 296, 44];
  const back = 'M104 104C140 78 214 82 262 118Q274 150 240 164C200 176 140 174 104 152z';
  const leg = (x: number, colour: string): Drawing => [
    line(`M${x} 140l16 20l-10 20`, colour, 21),
    shape(`M${x + 16} 174v16h-40q4-12 20-16z`, colour),
    spread(3, (t) => shape(`M${x - 31 + t * 22} 191l9-8l3 8z`, IVORY)),
  ];
  const scutes = spread(4, (row) =>
    spread(12, (t) =>
      line(
        `M${118 + t * 134 + row * 8} ${104 + row * 36 + (t - 0.4) ** 2 * 44}q4 5 8 0`,
        dark,
        1.6,
        0.6,
      ),
    ),
  );
  const upperJaw = [
    teeth([14, 76, 40, 90, 70, 104, 96, 118], 10, 11),
    lit(
      1.6,
      shape(
        'M8 72Q4 58 18 56Q26 56 30 64L72 80Q80 62 98 68Q106 72 108 82Q132 90 134 120L110 134Q60 100 8 72z',
        hide,
      ),
    ),
    oval(18, 63, 3, 1.8, dark),
    line('M80 74Q92 68 102 78M44 76l5 3M56 82l5 3M112 100q6 6 4 14', dark, 2.4),
    reptileEye(92, 82),
  ];
  const body = [
    crest([116, 112, 160, 96, 210, 102, 250, 130], -20, -18, 10, dark),
    lit(2.4, [
      shape(back, hide),
      within(back, [shape('M96 146Q180 166 270 140V180H96z', belly), scutes]),
    ]),
    lit(1.5, [leg(138, light), leg(230, light)]),
    shape('M50 100L112 118L110 146L40 146Q74 130 50 100z', GULLET),
    line('M44 143Q70 132 98 138', '#d9566a', 7),
    teeth([16, 147, 40, 147, 70, 146, 94, 142], 10, -10),
    lit(
      1.4,
      shape('M10 146Q60 148 104 138L126 124Q134 160 104 164Q50 168 16 158Q8 154 10 146z', [
        light,
        belly,
      ]),
    ),
  ];
  return {
    width: 350,
    height: 200,
    parts: [
      {
        drawing: [
          oval(180, 189, 160, 9, '#00000060'),
          place(-22, -5, 1, [leg(130, dark), leg(222, dark)]),
        ],
      },
      {
        drawing: [crest(tail, 22, 2, 13, dark), lit(2, shape(taper(tail, 54, 3), hide))],
        motion: 'sway',
        pivot: [240, 138],
      },
      {
        drawing: body,
        motion: 'breathe',
        parts: [{ drawing: upperJaw, motion: 'jaw', pivot: [116, 124] }],
      },
    ],
  };
}

export function ape(fur: string, dark: string): Puppet {
  const skin = '#a08c96';
  const shag = (curve: Curve, from: number, to: number): Drawing => [
    spread(7, (t) => {
      const { x, y, angle } = along(curve, t * 0.8);
      const half = (from + (to - from) * t) / 2;
      const tuft = shape(
        `M-14 ${2 - half}L20 ${-half - 6}L8 0L20 ${half + 6}L-14 ${half - 2}z`,
        fur,
      );
      return place(x, y, 1, tuft, degrees(angle));
    }),
    shape(taper(curve, from, to), fur),
  ];
  const trunk = mirrored(140, [
    shape('M141 50C110 50 84 70 72 104C76 150 96 176 100 216H141z', [fur, dark]),
    shape('M138 122Q108 112 96 132Q98 162 138 158zM138 164Q116 164 112 172Q116 200 138 208z', [
      skin,
      '#6e5b74',
    ]),
  ]);
  const head = mirrored(0, [
    shape(
      'M1-58L-10-50L-14-54L-22-40L-30-40L-32-26L-42-20L-38-8L-46 4L-38 12L-42 26L-30 30L-24 46L1 54z',
      fur,
    ),
    shape('M1-22Q-14-34-28-22Q-32-8-22 0Q-30 14-24 32Q-16 50 1 50z', skin),
    shape('M1-10L-26-21L-24-6Q-12 0 1-6z', INK),
    line('M-1-13L-27-24', dark, 5),
    glow(-14, -9, 13, '#ff5d38'),
    shape('M-20-13L-8-8Q-17-4-20-13z', '#ffd25e'),
    oval(-5, 4, 3.4, 2.2, INK),
    shape('M1 12Q-14 8-20 16Q-22 42 1 45z', GULLET),
    oval(0, 39, 9, 4.6, '#d9566a'),
    shape('M-18 13L-14 29L-10 16H1V11zM-15 38L-12 28L-8 41z', IVORY),
  ]);
  const planted = [
    shag([84, 100, 36, 120, 36, 170, 46, 226], 54, 38),
    disc(84, 100, 28, fur),
    shape('M24 222H68Q76 244 66 252H24Q16 240 24 222z', skin),
    line('M33 238v13M44 238v13M55 238v13', dark, 2),
  ];
  const raised = [
    shag([196, 102, 246, 122, 258, 90, 244, 52], 52, 36),
    disc(196, 102, 27, fur),
    shape('M206 34L216 10L246 3L270 18L272 42L240 52z', ['#b5ab9c', '#6f6a6e']),
    shape('M224 58Q216 40 224 32L230 42L234 28L242 40L248 28L254 42L262 34Q270 50 262 60z', skin),
  ];
  const legs = mirrored(140, [
    line('M118 204L96 222L106 242', dark, 34),
    line('M88 248h28', skin, 11),
  ]);
  return {
    width: 290,
    height: 264,
    parts: [
      { drawing: [oval(135, 252, 125, 10, '#00000060'), lit(2, legs)] },
      { drawing: lit(2.2, raised), motion: 'swing', pivot: [196, 102] },
      {
        drawing: [
          lit(2.6, trunk),
          line('M100 128l22 24M110 124l20 22', '#d98f9a', 2),
          lit(2.2, planted),
        ],
      },
      { drawing: place(138, 84, 1.05, lit(1.4, head), -6), motion: 'breathe' },
    ],
  };
}
