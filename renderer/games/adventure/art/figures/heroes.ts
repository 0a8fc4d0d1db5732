import { spread, taper } from '../kit/curves';
import { glow } from '../kit/light';
import { disc, line, oval, place, shape, type Drawing } from '../kit/svg';
import { BRASS, INK, IVORY, lit, STEEL, type Part, type Puppet } from './puppet';

interface Limbs {
  /** A braid, tail or sash, and where it hangs from. */
  trailing: Part;
  legs: Drawing;
  body: Drawing;
  /** The middle of the face, which `head` is drawn around. */
  face: readonly [number, number];
  head: Drawing;
  eyes?: string;
  arm: Part;
}

/** A hero is 100 by 100, faces right and stands on the line at 96. */
function hero({ trailing, legs, body, face: [x, y], head, eyes = INK, arm }: Limbs): Puppet {
  const pair = [1.5, 8].map((across) => oval(x + across, y + 0.5, 1.25, 1.9, eyes));
  const upper: Part[] = [
    { drawing: [lit(1, body), place(x, y, 1, lit(0.7, head))] },
    { drawing: pair, motion: 'blink', pivot: [x, y + 1] },
    { ...arm, motion: 'swing' },
  ];
  const parts: Part[] = [
    { ...trailing, drawing: lit(0.7, trailing.drawing ?? ''), motion: 'sway' },
    { drawing: lit(0.8, legs) },
    { motion: 'breathe', parts: upper },
  ];
  return { width: 100, height: 100, parts };
}

const FACE = 'M-10-4C-10-15 12-15 12-3L12.5 3C12 9 8 12 3 12C-5 12-10 6-10-4z';

function boots(leather: string, ...heels: number[]): Drawing {
  return heels.map((x) => shape(`M${x} 84h9v7q6 1 6 5h-15z`, leather));
}

export function barbarian(): Puppet {
  const [skin, hair, fur, leather] = ['#f0b088', '#e2572b', '#e9dcc6', '#6d3b2c'];
  const axe = [
    line('M0 30V-40', '#8a5634', 3.2),
    shape(
      'M1-36Q9-36 13-45Q24-30 14-13Q9-24 1-24zM-1-36Q-7-36-10-42Q-18-30-11-17Q-7-24-1-24z',
      STEEL,
    ),
    line('M13-43Q22-30 14-15', '#ffffff', 1),
    line('M0-37V-23', BRASS, 4.4),
  ];
  return hero({
    trailing: {
      drawing: [
        spread(6, (t) => oval(36 - t * 15, 27 + t * t * 8 + t * 17, 5 - t * 1.6, 4.4, hair)),
        shape('M21 54l-6 10l10-5z', hair),
        disc(21, 55, 2, BRASS),
      ],
      pivot: [38, 24],
    },
    legs: [
      line('M42 68L35 84M53 68L58 84', skin, 8.5),
      boots(leather, 30, 54),
      line('M30 84h9M54 84h9', fur, 4.5),
    ],
    body: [
      line('M36 44L27 54L34 62', skin, 7.5),
      line('M29 56L32 60', leather, 7.5),
      shape('M34 40H61L57 62H38z', '#b5372f'),
      shape('M37 61H58L63 76L56 73L52 79L47 74L41 79L38 73L32 76z', leather),
      line('M38 62H57M57 43L40 60', '#3d2022', 3.4),
      disc(49, 62, 3.2, BRASS),
      shape('M28 44L31 37L38 34H57L64 38L66 45L60 43L57 48L52 44L47 49L43 44L37 49L34 44z', fur),
    ],
    face: [47, 26],
    head: [
      disc(-1, -3, 13, hair),
      shape(FACE, skin),
      line('M-2 4.5l4 0.6M7.5 5l3.5-0.4', '#3f7fc4', 1.5),
      shape('M-13 2C-16-20 16-20 13-5Q4-6 0-10Q-2-4-7-3L-8 5z', hair),
      line('M-12-5Q0-12 12.5-8', BRASS, 1.6),
      line('M-1-3.2l4 1M10-3.2l-3.4 1M3 8.4h4', '#7a2a1c', 1),
    ],
    arm: {
      drawing: lit(0.7, [
        place(74, 56, 1, axe, 10),
        line('M59 45L65 57L73 56', skin, 7.5),
        line('M68 57H70', leather, 8),
        disc(74.5, 55, 4, skin),
      ]),
      pivot: [59, 45],
    },
  });
}

export function monk(): Puppet {
  const [skin, hair, robe, sash] = ['#c98f62', '#eef0f4', '#f0a431', '#1f8f8a'];
  return hero({
    trailing: {
      drawing: [
        shape(
          'M42 59C30 54 24 66 10 58L14 66C26 72 32 62 42 63zM42 61C34 66 30 74 20 74L26 79C36 76 38 68 44 64z',
          sash,
        ),
        shape(taper([42, 12, 26, 4, 32, 34, 17, 38], 7, 1), hair),
      ],
      pivot: [44, 44],
    },
    legs: [
      line('M33 84L29 93M62 84V93', IVORY, 5),
      line('M28 94.5h6M61 94.5h8', skin, 3.4),
      shape('M40 60H56Q70 70 67 85H57Q57 76 49 73Q42 78 38 87L28 83Q32 68 40 60z', '#27506b'),
    ],
    body: [
      line('M41 42L31 49L37 56', skin, 5.5),
      line('M34 53L38 56', IVORY, 6),
      shape('M39 38Q48 33 58 38L55 60L59 72L48 68L38 72L41 60z', robe),
      shape('M47 35H57L56 46L50 50z', skin),
      line('M45 36L54 56', '#c8562a', 2.2),
      line('M41 60H55', sash, 5),
      spread(7, (t) => disc(43 + t * 14, 38 + Math.sin(t * Math.PI) * 8, 1.6, '#6b2f24')),
    ],
    face: [48, 25.5],
    head: [
      disc(-4, -14, 4.6, hair),
      place(0, 0, 0.94, shape(FACE, skin)),
      shape('M-11 2C-15-18 13-18 11.5-6Q2-11-4-5L-7 3z', hair),
      shape('M-6-1L-20-8Q-16 4-6 5z', skin),
      line('M-7-10l6-3', sash, 2),
      disc(5, -5, 1, sash),
      line('M-0.5-2.6h3.4M6.6-2.6h3.2M3 7.4q2 1 4 0', '#5e3524', 0.9),
    ],
    arm: {
      drawing: [
        glow(79, 40, 17, '#7df0d8', 0.8),
        lit(0.6, [
          line('M56 41L66 49L76 44', skin, 5.5),
          line('M70 47L75 44.5', IVORY, 6),
          line('M78 44L80 36M77 43L75 39', skin, 3.6),
        ]),
      ],
      pivot: [56, 41],
    },
  });
}

export function rogue(): Puppet {
  const [skin, cloak, leather, horn] = ['#d9567a', '#4d3a8c', '#352c4d', '#ead9bd'];
  const dagger = [shape('M-2-4Q-3-16 2-24Q4-14 2-4z', STEEL), line('M-4-4H4M0-3V4', BRASS, 1.8)];
  return hero({
    trailing: {
      drawing: [
        shape(taper([42, 68, 20, 92, 6, 76, 13, 56], 4.4, 1.8), skin),
        shape('M15 47L18 59L13 57L8 58z', skin),
        shape('M46 37C30 40 28 56 18 70L27 68L29 76L36 70L42 74L50 50z', cloak),
      ],
      pivot: [44, 56],
    },
    legs: [line('M44 66L40 78L34 86M52 66L61 74L59 86', leather, 7), boots('#6a4458', 29, 55)],
    body: [
      place(33, 59, 0.85, dagger, -150),
      line('M44 44L35 51L33 58', leather, 5.5),
      disc(33, 59, 3, skin),
      shape('M42 39H60L56 68H40z', leather),
      line('M58 44L42 60M40 64H56', '#a8683f', 2.6),
      disc(50, 64, 2, BRASS),
      shape('M37 43Q40 34 52 35Q64 35 63 42Q52 52 37 43z', cloak),
      disc(56, 43, 2, BRASS),
    ],
    face: [52, 27],
    head: [
      shape(taper([7, -9, 14, -16, 12, -22, 5, -25], 5, 0.6), '#bba88e'),
      shape('M-12-6Q-18 6-14 13L-4 9z', '#241a45'),
      shape(FACE, skin),
      shape('M-12 3C-16-18 16-19 13-3L8-7L6-3L1-8L-3-2L-6-4L-7 5z', '#2c2057'),
      shape('M-7 0L-17-4Q-14 5-7 5z', skin),
      shape(taper([-3, -9, -2, -22, -14, -24, -19, -15], 6.5, 0.8), horn),
      line('M2 7.6q3.6 1.4 6.4-1.4', '#5c1636', 1),
    ],
    eyes: '#ffec8a',
    arm: {
      drawing: lit(0.6, [
        place(77, 52, 1, dagger, 38),
        line('M58 45L66 55L75 53', leather, 5.5),
        disc(76.5, 52.5, 3.1, skin),
      ]),
      pivot: [58, 45],
    },
  });
}

export function wizard(): Puppet {
  const [skin, robe, frost] = ['#f5bf9a', '#3568c4', '#a8f0ff'];
  const star = shape('M0-3L1-1L3 0L1 1L0 3L-1 1L-3 0L-1-1z', BRASS);
  return hero({
    trailing: { drawing: shape('M42 60C30 66 30 80 22 90L44 91z', '#26407f'), pivot: [44, 60] },
    legs: shape('M36 88h9v4q5 0 6 4H36zM51 88h8v4q6 1 9-2q0 6-6 6H51z', '#7a4630'),
    body: [
      shape('M39 60H58Q61 76 65 90Q48 94 32 90Q36 76 39 60z', robe),
      line('M33 89Q48 93 64 89', BRASS, 1.8),
      line('M37 77H60', '#5a3226', 3),
      shape('M31 74l10-1l1 11l-10 1z', '#b5372f'),
      line('M40 64L34 72', robe, 7),
      disc(35, 75, 2.8, skin),
    ],
    face: [47, 50],
    head: [
      shape('M-7-1L-20-5Q-17 6-7 6z', skin),
      shape(FACE, skin),
      shape('M-10 0Q-4 7 4 5Q10 6 13 2C17 14 10 22 5 30Q2 24-2 25C-6 18-12 12-10 0z', '#f4f4fa'),
      line('M5 6.4Q0 10-3 8M6 6.4Q10 10 13 7.6', '#c9cce0', 1.2),
      oval(6, 4, 3.2, 2.7, '#ee8f7d'),
      shape('M-12-7C-9-18-8-28-4-34C-8-36-14-34-19-28C-17-41-4-46 3-38C8-30 10-18 13-8z', robe),
      shape('M-22-3Q-14-12 0-12T24-8Q18-3 6-5T-22-3z', '#2a52a3'),
      line('M-10-12Q0-15.4 11.4-12.6', BRASS, 2.4),
      place(2, -23, 1.1, star),
    ],
    arm: {
      drawing: lit(0.6, [
        line('M72 94L74 46Q66 40 70 33M74 46Q82 41 79 33', '#9a6540', 2.6),
        line('M57 64L68 69', robe, 7.5),
        disc(73, 68, 3.2, skin),
      ]),
      pivot: [57, 64],
      parts: [
        {
          drawing: [
            glow(74.5, 34, 22, frost),
            shape('M74.5 25L79 34L74.5 42L70 34z', ['#ffffff', frost]),
          ],
          motion: 'flicker',
          pivot: [74.5, 34],
        },
      ],
    },
  });
}
