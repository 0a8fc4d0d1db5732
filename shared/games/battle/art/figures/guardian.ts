import { ellipse, flat, glowing, solid, stroke, type Puppet } from '#shared/print/puppet';

const [STONE, DARK, PALE, MOSS] = ['#938d82', '#66625f', '#bdb4a2', '#74973f'];
const [BRASS, EMBER, FIRE, CRACK] = ['#c99a4b', '#ff7a26', '#ffdb70', '#2e2724'];

/** Plated in front. Facing away, it shows its molten back. */
export const GUARDIAN: Puppet = [
  {
    paired: true,
    shapes: [glowing(EMBER, 'M14-160Q16-184 28-196Q27-182 36-176Q40-182 46-186Q44-172 50-156Z')],
  },
  {
    paired: true,
    joint: [24, -62],
    stride: 13,
    poised: -5,
    shapes: [
      solid(DARK, 'M8-68H42L46-34 40-26H14L8-36Z'),
      solid(STONE, 'M13-32H44L48-14 56-8V0H8V-12Z'),
      solid(PALE, 'M15-45 30-52 45-43 41-28H20Z'),
      stroke(CRACK, 1.6, 'M26-8V0M41-8V0'),
    ],
  },
  {
    shapes: [
      solid(DARK, 'M-34-88H34L39-64 14-50H-14L-39-64Z'),
      solid(STONE, 'M-52-152-24-166H24L52-152 56-118 34-80H-34L-56-118Z'),
      solid(BRASS, 'M-37-86H37L39-74H-39Z'),
    ],
  },
  {
    paired: true,
    without: 'away',
    shapes: [
      solid(PALE, 'M48-147 3-153V-114L24-104 50-120Z'),
      solid(PALE, 'M3-108 24-100 36-104 29-90H3Z'),
      stroke(CRACK, 1.5, 'M44-140 36-133 38-126'),
    ],
  },
  {
    without: 'away',
    shapes: [
      solid(BRASS, ellipse(0, -124, 17)),
      flat(CRACK, ellipse(0, -124, 12)),
      glowing(EMBER, ellipse(0, -124, 9.5)),
      glowing(FIRE, ellipse(0, -124, 5)),
      stroke(BRASS, 2.2, 'M-12-124H12M0-136V-112M-8-132 8-116M8-132-8-116'),
      solid(PALE, 'M-13-76H13L10-48 0-42-10-48Z'),
    ],
  },
  {
    joint: [0, -156],
    poised: -6,
    struck: 7,
    shapes: [solid(PALE, 'M-18-184-9-193H9L18-184 20-162 10-149H-10L-20-162Z')],
  },
  {
    without: 'away',
    joint: [0, -156],
    poised: -6,
    struck: 7,
    shapes: [
      flat(CRACK, 'M-17-176H17L16-166H4V-155H-4V-166H-16Z'),
      glowing(FIRE, 'M-14-173-4-171V-168H-13ZM14-173 4-171V-168H13Z'),
      solid(BRASS, 'M-20-183 0-178 20-183V-177L0-172-20-177Z'),
    ],
  },
  {
    with: 'away',
    shapes: [
      flat(
        CRACK,
        'M0-158 16-148 34-146 28-128 36-112 16-104 4-88-10-102-32-108-27-126-36-144-14-147Z',
      ),
      glowing(
        EMBER,
        'M0-152 14-143 27-141 22-128 28-115 12-109 3-97-7-107-25-112-20-126-27-140-11-142Z',
      ),
      glowing(FIRE, 'M0-140 12-132 10-118 2-110-11-119-11-133Z'),
      stroke(EMBER, 2.4, 'M30-128 44-124 48-132M-28-126-42-120-46-128M14-104 24-94M-14-103-22-92'),
    ],
  },
  {
    paired: true,
    joint: [60, -142],
    poised: -138,
    struck: 32,
    stride: -12,
    shapes: [
      solid(DARK, 'M56-140H82L85-100H60Z'),
      stroke(EMBER, 2.5, 'M62-108H82'),
      solid(STONE, 'M58-104 86-107 97-72 94-58H56L52-74Z'),
      solid(BRASS, 'M53-72H97L95-62H55Z'),
      solid(PALE, 'M54-62H95L99-42 90-27H62L50-42Z'),
      stroke(CRACK, 1.6, 'M66-43V-28M77-43V-28M88-43V-29M76-100 71-90 77-82'),
    ],
  },
  {
    paired: true,
    joint: [48, -150],
    poised: -14,
    struck: 6,
    shapes: [
      solid(PALE, 'M38-160 58-174 84-164 94-138 78-126 50-132Z'),
      flat(MOSS, 'M42-161 58-172 82-163 85-155 77-157 73-150 67-159 58-156 53-161Z'),
      stroke(BRASS, 3, 'M52-136 77-130 90-140'),
    ],
  },
];
