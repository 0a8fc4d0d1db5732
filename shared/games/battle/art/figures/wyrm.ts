import { ellipse, flat, glowing, solid, stroke } from '#shared/print/puppet';
import type { Limb, Puppet } from '#shared/print/puppet';

const [SCALE, DARK, WING, BELLY] = ['#bf3f27', '#74231f', '#e9853a', '#f0c274'];
const [HORN, EMBER, FIRE, ASH] = ['#efe0bd', '#ff8a26', '#ffe68a', '#4a4140'];

const NECK = { joint: [22, -76], poised: -17, struck: 20, stride: 3 } satisfies Partial<Limb>;
const TAIL = { joint: [-42, -50], poised: 14, struck: -16, stride: 8 } satisfies Partial<Limb>;
const THROAT = 'M52-140Q42-122 52-104Q62-86 54-62L40-66Q48-86 39-102Q30-122 44-144Z';

export const WYRM: Puppet = [
  {
    joint: [4, -84],
    poised: 12,
    struck: -10,
    stride: -5,
    shapes: [solid(DARK, 'M0-84-4-150 12-198Q20-176 38-172Q24-150 30-130L22-84Z')],
  },
  {
    ...TAIL,
    without: 'broken wyrm-tail',
    shapes: [
      solid(HORN, 'M-88-82-99-96-92-118-78-98Z'),
      solid(SCALE, 'M-36-66Q-60-46-74-54Q-86-64-83-90L-90-90Q-104-54-84-34Q-62-18-30-32Z'),
      stroke(BELLY, 3, 'M-92-58Q-84-30-50-30'),
    ],
  },
  {
    ...TAIL,
    with: 'broken wyrm-tail',
    shapes: [
      solid(SCALE, 'M-36-66-62-54-68-40-64-28-30-32Z'),
      solid(HORN, ellipse(-64, -41, 5, 12)),
    ],
  },
  {
    joint: [0, -44],
    stride: -16,
    shapes: [
      solid(DARK, 'M-18-44H2L-2-20 8-10V-5H-16L-12-22ZM36-58 52-54 56-22 68-12V-6H46L42-26Z'),
    ],
  },
  {
    shapes: [
      solid(HORN, 'M-46-62-50-80-34-72-34-92-19-80-14-98-3-84Z'),
      solid(SCALE, 'M-50-48Q-44-84 0-88Q44-92 54-62Q52-28 8-24Q-44-20-50-48Z'),
      solid(BELLY, 'M-14-26Q30-36 42-68L54-62Q52-28 8-24Z'),
      stroke(
        DARK,
        1.6,
        'M-8-62q5 6 10 0q5 6 10 0M-3-52q5 6 10 0M14-32 17-26M26-39 32-32M35-49 44-43',
      ),
    ],
  },
  {
    joint: [-8, -78],
    poised: 16,
    struck: -20,
    stride: 6,
    shapes: [
      solid(
        WING,
        'M-2-78-14-128-30-184Q-66-186-98-162Q-80-154-82-132Q-64-132-60-108Q-42-110-34-80Z',
      ),
      stroke(DARK, 3, 'M-30-182Q-62-164-81-133M-30-182Q-50-150-60-109M-30-182Q-36-130-34-84'),
      solid(SCALE, 'M2-76-8-130-25-186Q-66-194-99-162Q-66-182-34-178L-20-128-14-76Z'),
      solid(HORN, 'M-33-186-22-199-24-182Z'),
    ],
  },
  {
    joint: [-28, -48],
    stride: 16,
    shapes: [
      solid(SCALE, 'M-46-50Q-36-70-16-56Q-6-40-24-22L-24-12-10-6V0H-40L-42-22Q-52-34-46-50Z'),
      solid(HORN, 'M-14-8-3 0H-14ZM-26-7-16 0H-26Z'),
    ],
  },
  {
    ...NECK,
    shapes: [
      solid(HORN, 'M18-88 2-102 15-106 2-124 16-125 10-146 25-142Z'),
      solid(
        SCALE,
        'M14-76Q22-92 14-110Q8-144 38-164L58-146Q42-124 53-104Q63-86 54-60Q30-56 14-76Z',
      ),
    ],
  },
  {
    ...NECK,
    without: 'broken wyrm-throat',
    shapes: [
      glowing(EMBER, THROAT),
      stroke(FIRE, 2.6, 'M40-128H46M39-117H46M43-106 50-107M47-95 54-97M48-84H55M46-73 53-71'),
    ],
  },
  {
    ...NECK,
    with: 'broken wyrm-throat',
    shapes: [solid(ASH, THROAT), stroke('#17110d', 2, 'M38-126 46-118 40-110 52-100 46-90 55-80')],
  },
  {
    ...NECK,
    without: 'broken wyrm-throat',
    shapes: [glowing(FIRE, 'M58-150 94-146 86-142 98-134 82-134 56-140Z')],
  },
  {
    ...NECK,
    shapes: [
      solid(DARK, 'M46-148 66-140 86-131 82-123 56-128 42-138Z'),
      flat(
        HORN,
        'M68-139 73-144 74-136ZM78-134 83-139 84-132ZM70-151 73-143 77-151ZM82-151 86-142 89-151Z',
      ),
      solid(HORN, 'M50-170Q40-190 22-194Q34-182 38-166ZM38-166Q26-176 12-174Q24-166 32-154Z'),
      solid(SCALE, 'M30-158Q38-176 58-174L72-165 92-162 97-151 62-149 48-138Q32-142 30-158Z'),
      glowing(FIRE, 'M52-166 66-161 56-157Z'),
      stroke('#17110d', 2, 'M50-168 68-162M87-158H90M58-163V-158'),
    ],
  },
  {
    joint: [26, -56],
    stride: -16,
    poised: -50,
    struck: 10,
    shapes: [
      solid(SCALE, 'M12-58Q24-72 36-58L34-34 36-14 46-7V0H20L20-30Z'),
      solid(HORN, 'M42-8 54 0H42ZM30-7 40 0H30Z'),
    ],
  },
];
