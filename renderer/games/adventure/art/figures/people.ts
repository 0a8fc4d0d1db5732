import { scatter, spread } from '../kit/curves';
import { block, disc, line, mirrored, oval, place, shape, within, type Drawing } from '../kit/svg';
import { eye, face, JAWS, SHADOW } from './faces';
import { BRASS, INK, IVORY, lit, STEEL, type Part, type Puppet } from './puppet';

interface Likeness {
  /** How far down the face is. Everything is drawn about its middle. */
  top: number;
  body: Drawing;
  head: Drawing;
  eyes: Drawing;
  /** What is held in front, if it moves in a fight. */
  arm?: Drawing;
}

/** People are seen from the waist up, and the picture's lower edge cuts them off. */
function person({ top, body, head, eyes, arm }: Likeness): Puppet {
  const posed = (drawing: Drawing): Drawing => place(130, top, 1, drawing);
  const raised = (drawing: Drawing): Drawing => place(130, top + 5, 1.06, drawing);
  const parts: Part[] = [
    { drawing: [posed(lit(2.6, body)), raised(lit(1.3, head))] },
    { drawing: raised(eyes), motion: 'blink', pivot: [130, top + 3] },
  ];
  if (arm) parts.push({ drawing: posed(lit(1.6, arm)), motion: 'swing', pivot: [190, 260] });
  return { width: 260, height: 270, parts: [{ motion: 'breathe', parts }] };
}

export function oneEyedMan(): Puppet {
  const [skin, hair, coat] = ['#d39a78', '#b9bcc6', '#3e4a5c'];
  return person({
    top: 62,
    body: [
      shape('M-34-30Q-50 10-44 52H44Q50 10 34-30z', '#868a9a'),
      shape(
        'M-24 44L-84 66Q-104 76-108 112L-114 166L-78 178L-74 210H74L78 178L114 166L108 112Q104 76 84 66L24 44z',
        coat,
      ),
      shape('M-26 50H26L36 210H-36z', '#cdbb9a'),
      mirrored(0, shape('M-22 40L-52 54L-42 74L-54 82L-26 140L-22 70z', '#2a3243')),
      block(-74, 192, 148, 14, '#3d2622'),
      line('M-11 190h22v18h-22z', BRASS, 3),
      lit(1.5, [line('M92 150L-48 166', '#bd8567', 33), line('M94 150L68 153', coat, 39)]),
      lit(1.5, [
        line('M-92 152L44 138', skin, 33),
        line('M-94 152L-66 149', coat, 39),
        oval(60, 132, 20, 16, skin),
      ]),
      line('M60 122l16 2M62 131l17 2M60 140l15 1M-20 134l10 18M-8 133l8 14', '#8c5445', 1.5),
    ],
    head: [
      face(JAWS.heavy, skin, 20),
      line('M-22 48Q0 80 22 48', '#3d2622', 1.5),
      disc(0, 70, 7, BRASS),
      shape(
        'M-33 8Q-26 24-15 20Q0 13 16 18Q27 22 33 8V18Q30 38 14 48H-14Q-30 38-33 18z',
        '#8f8f9c',
        0.85,
      ),
      shape('M-12 29Q0 28 7 24Q13 21 15 26Q6 32-12 29z', '#4a1d24'),
      shape('M2 26.6L8 23.8L13 24V26.6L4 29z', IVORY),
      line('M9 12q7 3 9 9M-14-27q14-4 28 0M7 4q7 3 14 0', '#8c5445', 1.2),
      line('M-19-28L-9 16', '#f0c3ae', 2),
      line('M-33 4L30-30', INK, 2.6),
      shape('M-25-9L-4-13Q-1 4-13 6Q-24 6-25-9z', INK),
      shape('M3-10L24-19L26-13L5-6z', '#e4e6ec'),
      shape(
        'M-35 0C-46-40-20-56 2-54C28-56 46-36 35 0L29-22Q24-36 12-34L0-29L-10-35Q-26-34-30-18z',
        hair,
      ),
      line(
        'M0-32Q-4-46-14-50M10-37Q12-46 8-52M24-32Q30-38 26-46M-22-33Q-28-38-26-44',
        '#7f8394',
        1.4,
      ),
    ],
    eyes: eye(14, '#7fa6b8', 0.55, -1),
    arm: [
      line('M82 210L92 10', '#8a5634', 7),
      shape('M95-56L108-14L98-20L96 14H88L90-10L78-2L88-28L82-24z', STEEL),
      line('M87 14h10M87 20h10M86 26h10', IVORY, 3),
      oval(84, 130, 15, 17, skin),
      line('M66 146l-3 8', BRASS, 6),
    ],
  });
}

export function mother(): Puppet {
  const [skin, hair, dress, shawl] = ['#ecbc9a', '#6b412c', '#9d8590', '#6f8583'];
  const baby = [
    lit(1.6, shape('M-58 0C-58-34-20-34 4-20C30-12 52-8 54 8C50 30-50 36-58 0z', '#eadfc8')),
    disc(-33, -4, 17, '#f7cdb0'),
    line('M-44-4q3 3 6 0M-31-7q3 3 6 0M-34 5q2 1 4-1M-40-18q4-5 8-1', '#8c5445', 1.2),
    [disc(-43, 2, 3, '#f08f8f70'), disc(-23, -1, 3, '#f08f8f70')],
    line('M-12-18Q-4 6-24 22M8-14Q20 4 6 22', '#b9aa94', 1.6),
  ];
  return person({
    top: 84,
    body: [
      disc(-29, 30, 17, hair),
      shape(
        'M-16 54L-46 66Q-58 74-60 104L-62 150L-46 160L-54 190H54L46 160L62 150L60 104Q58 74 46 66L16 54z',
        dress,
      ),
      scatter(3, 26, (roll) => disc(roll(-44, 44), roll(90, 186), 2.4, '#c9a0a066')),
      shape('M18 170l20-2l2 17l-21 2z', '#b7a582'),
      mirrored(
        0,
        shape('M-16 50L-48 62Q-64 74-68 128L-58 122L-52 132L-44 120Q-20 100-16 50z', shawl),
      ),
      place(4, 122, 1, baby, 14),
      line('M-54 140Q-30 164 18 152', skin, 14),
      line('M56 140Q50 150 34 134', skin, 13),
      line('M18 150l14-4M18 154l15 0M34 134l-10-10M37 131l-7-11', skin, 4.6),
    ],
    head: [
      face(JAWS.fine, skin, 10),
      shape('M-33 4C-44-40-16-52 2-50C26-52 44-34 33 4Q28-22 5-33Q-22-24-33 4z', hair),
      line(
        'M4-34Q-26-20-27 10Q-28 22-22 32M8-32Q30-14 30 12Q30 24 35 34M2-34Q-8-22-6-12',
        hair,
        1.8,
      ),
      line('M-2-42Q-22-38-30-20M12-42Q26-36 31-22', '#94623f', 1.5),
      mirrored(0, [
        line('M-22-12Q-12-14-6-20', '#54301f', 2.2),
        line('M-19 4q6 3 11 0', SHADOW, 1.4),
      ]),
      shape('M-7 27Q0 21 7 27Q0 30-7 27z', '#b8615f'),
      line('M-7 27Q0 24.6 7 27', '#6e2c33', 1),
      oval(19, 14, 6, 3, '#6b412c26'),
    ],
    eyes: [eye(-13, '#6f8f5a', 1.25, -2), eye(13, '#6f8f5a', 1.25, -2)],
  });
}

export function pirate(): Puppet {
  const [skin, hair, coat] = ['#8d5638', '#1f1730', '#b32d36'];
  return person({
    top: 80,
    body: [
      shape('M-32-24C-52 10-44 50-58 92Q0 104 58 92C44 50 52 10 32-24z', hair),
      line('M-66 80L-96 128L-56 164', skin, 28),
      line('M-76 148L-66 157', '#3d2622', 27),
      line('M66 80L86 132', skin, 29),
      line('M-92 104l20 13', BRASS, 5),
      shape('M-20 54L-58 64L-52 110L-42 150L-56 194H56L42 150L52 110L58 64L20 54z', IVORY),
      line('M-8 92l14 6l-12 6l10 6', '#8c6a55', 1.3),
      shape('M-36 122Q0 134 36 122L34 160H-34z', '#35243a'),
      mirrored(0, [
        shape('M-20 50L-66 60Q-82 66-82 82L-58 88L-46 150L-64 194H-36L-24 140Q-34 96-20 50z', coat),
        line('M-20 52Q-34 96-24 140L-36 194M-81 82L-58 88', BRASS, 2.6),
        spread(3, (t) => disc(-38 + t * 2, 98 + t * 34, 2.8, BRASS)),
      ]),
      shape('M-44 152Q0 164 44 150L47 168Q0 180-47 170z', '#1f8f8a'),
    ],
    head: [
      face(JAWS.fine, skin, 13),
      spread(7, (t) => disc(-18 + t * 36, 52 + Math.sin(t * Math.PI) * 12, 2.8, BRASS)),
      shape('M-34 22C-42-30-20-46 0-46S42-30 34 22Q32-14 14-26Q-14-22-28-8z', hair),
      mirrored(0, line('M-34 11a7 8 0 1 0 0.1 0', BRASS, 2)),
      line('M-22-12Q-14-16-6-12M6-14Q15-21 23-15M-21-3l-3-2M21-3l3-2', INK, 2.2),
      shape('M-11 24Q-4 20 0 22Q5 19 13 21Q8 32-1 31Q-7 30-11 24z', '#8f2434'),
      shape('M-8 24.4Q2 25.4 11 22.2Q3 29-8 24.4z', IVORY),
      oval(18, 9, 6, 3.5, '#ffc49a30'),
      shape('M30-50C44-78 74-78 88-62C70-66 62-54 44-40z', IVORY),
      shape('M-66-22Q-44-34-34-54Q0-76 34-54Q44-34 66-26Q36-16 2-30Q-34-14-66-22z', '#2b2140'),
      line('M-66-22Q-34-14 2-30Q36-16 66-26', BRASS, 2.6),
      disc(2, -46, 5, BRASS),
    ],
    eyes: [eye(-13, '#b9772e', 0.8), eye(13, '#b9772e', 0.8)],
    arm: [
      shape('M58 146Q84 92 96 24Q112 50 100 84Q90 120 68 150z', STEEL),
      line('M88 134L64 160', skin, 24),
      disc(60, 162, 13, skin),
      line('M48 140L78 154Q80 180 52 180', BRASS, 4.5),
    ],
  });
}

export function boy(): Puppet {
  const [skin, hair, shirt] = ['#dfa378', '#4a2c22', '#b9a56e'];
  const loaf = [
    oval(0, 0, 54, 20, ['#f7c873', '#b8672f']),
    line('M-32-4l10-10M-12-1l11-14M10-1l11-14M30-1l8-10', '#fff0c4', 3.4),
  ];
  return person({
    top: 126,
    body: [
      shape(
        'M-14 48L-40 58Q-54 68-58 98L-40 104L-42 148H42L40 104L58 98Q54 68 40 58L14 48z',
        shirt,
      ),
      line('M24 54L22 148', '#5f4630', 5),
      shape('M-36 70l15-2l2 14l-15 2z', '#7f8f7a'),
      line('M-49 102L-44 126M49 102L48 118', skin, 13),
      place(0, 108, 1, lit(1.4, loaf), -24),
      line('M-44 128L-12 128M48 120L26 106', skin, 13),
      line('M-12 126l8-8M-9 130l10-6M26 106l-6-9M23 109l-9-6', skin, 4.6),
    ],
    head: [
      face(JAWS.round, skin, 10),
      shape(
        'M-35 2L-44-14L-38-18L-46-34L-32-36L-30-52L-14-48L-4-62L6-50L24-58L26-44L42-42L37-28L45-18L35 2L29-20L20-16L14-28L2-18L-4-28L-18-17L-22-25L-30-14z',
        hair,
      ),
      line('M-21-14q7-4 13-1M8-17q7-4 13 1', hair, 2),
      shape('M-11 21Q2 24 14 19Q11 31 1 31Q-7 30-11 21z', '#6e2430'),
      shape('M-9 21.6L0 22.4V26H-7zM4 22.2L12.4 20L11 24.6L4 26z', IVORY),
      mirrored(0, [
        oval(-20, 12, 7, 4.4, '#e8695a44'),
        scatter(2, 5, (roll) => disc(roll(-24, -11), roll(6, 13), 0.8, '#8c5034')),
      ]),
      line('M18 20l8-5', '#4a2c2238', 5),
    ],
    eyes: [eye(-14, '#7a4a26', 1.3, 2.4), eye(14, '#7a4a26', 1.3, 2.4)],
  });
}

/** A thin, bearded man with a long fork. */
export function castaway(): Puppet {
  const [skin, hair, rags] = ['#d9a884', '#a8622f', '#8c9678'];
  return person({
    top: 80,
    body: [
      line('M-50 76L-84 132L-20 160M50 76L86 128', skin, 16),
      shape(
        'M-16 50L-48 60L-68 96L-56 92L-54 106L-40 100L-38 194H38L40 100L54 106L56 92L68 96L48 60L16 50z',
        rags,
      ),
      shape('M-34 166l18-3l3 18l-19 2z', '#b7a582'),
      line('M-84 132L-10 164', skin, 15),
      line('M-30 150l-5 12', BRASS, 4),
    ],
    head: [
      shape(
        'M-30-34L-52-20L-44-8L-58 14L-44 20L-52 48L0 60L52 48L44 20L58 14L44-8L52-20L30-34z',
        '#7a4426',
      ),
      face(JAWS.fine, skin, 10),
      shape(
        'M-32 4Q-22 22 0 17Q22 22 32 4L40 44L30 46L32 78L18 72L10 112L0 96L-12 118L-18 76L-34 82L-30 48L-42 46z',
        hair,
      ),
      line('M-16 40q-4 16 2 30M4 44q4 18-2 36M20 36q6 12 2 24', '#7a4426', 1.6),
      oval(0, 27, 6, 3.4, '#4a1d24'),
      shape(
        'M-34-4L-42-30L-30-34L-28-52L-12-48L0-60L10-48L28-54L30-36L42-30L34-4L24-26L14-20L6-32L-8-22L-16-30z',
        hair,
      ),
      mirrored(0, line('M-22-13Q-12-15-6-20', '#7a4426', 3)),
    ],
    eyes: [eye(-13, '#5f8fb0', 1.4), eye(13, '#5f8fb0', 1.4)],
    arm: [
      line('M62 194L94-10M78-66L76-24Q92-2 112-20L120-60M92-68L88-16M106-66L100-14', '#c5d0de', 5),
      line('M86 128L78 102', skin, 15),
      disc(77, 98, 10, skin),
    ],
  });
}

/** One of the captain's crew. */
export function cannibal(): Puppet {
  const [skin, stripe] = ['#c9b99c', '#35506e'];
  const jersey = 'M-16 50L-52 60Q-70 70-74 108L-52 114L-48 190H48L52 114L74 108Q70 70 52 60L16 50z';
  return person({
    top: 84,
    body: [
      line('M-62 108L-68 152L-84 118M62 108L74 148', skin, 21),
      line('M-86 122L-92 70M-100 50L-98 70H-86L-88 48M-94 49L-92 70', '#c5d0de', 3),
      disc(-85, 114, 11, skin),
      shape(jersey, '#ddd6c4'),
      within(
        jersey,
        spread(8, (t) => line(`M-80 ${66 + t * 116}q80 12 160 0`, stripe, 7)),
      ),
    ],
    head: [
      face(JAWS.fine, skin, 11),
      shape('M-20 44Q0 56 20 44L34 64L2 120L-34 66z', IVORY),
      [disc(8, 84, 5, '#a3282f'), disc(-6, 98, 2.6, '#a3282f'), oval(9, 92, 1.6, 6, '#a3282f')],
      mirrored(0, [
        oval(-13, -3, 11, 9, '#4a2a4a66'),
        line('M-25 10q3 10 8 14', SHADOW, 2.4),
        line('M-23-17L-5-11', INK, 2.4),
      ]),
      shape('M-17 19Q0 25 17 19Q12 35 0 35T-17 19z', '#3d1220'),
      shape(
        'M-16 19.6l3 6l3-4.4l3.4 6l3.2-5l3.4 6l3.4-6l3.2 5l3.4-6l3 4.4l3-6Q0 24-16 19.6z',
        IVORY,
      ),
      shape('M-33-12C-38-56 38-56 33-12Q0-32-33-12zM-31-20L-54-24L-46-12L-54 4L-32-10z', '#a3282f'),
      scatter(4, 9, (roll, t) => disc(t * 48 - 24, roll(-38, -27), 1.6, IVORY)),
    ],
    eyes: [eye(-13, '#c9c25a', 1.3), eye(13, '#c9c25a', 1.05)],
    arm: [
      line('M86 126L92 84', '#6d3b2c', 7),
      shape('M96 92L104 28L66 22Q58 54 60 86z', STEEL),
      disc(95, 36, 3, INK),
      line('M74 148L86 116', skin, 20),
      disc(87, 110, 11, skin),
    ],
  });
}
