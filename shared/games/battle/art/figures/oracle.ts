import { ellipse, flat, glowing, solid, stroke } from '#shared/print/puppet';
import type { Limb, Puppet } from '#shared/print/puppet';

const [NIGHT, DAY, LINING, VOID] = ['#46479a', '#efe2c2', '#2a2552', '#171126'];
const [GOLD, SUNLIGHT, SILVER, MOONLIGHT] = ['#f0b73a', '#ffdf7a', '#ccd8ea', '#9fd4ff'];

const MOON = 'moon-mask';
const HEAD = { joint: [0, -126], poised: -9, struck: 9 } satisfies Partial<Limb>;
const ARM = {
  paired: true,
  joint: [26, -118],
  poised: -42,
  struck: 26,
  stride: 7,
} satisfies Partial<Limb>;

const RAYS = Array.from({ length: 32 }, (_, point) => {
  const [angle, reach] = [(point * Math.PI) / 16, point % 2 ? 31 : point % 4 ? 41 : 48];
  return `${(Math.sin(angle) * reach).toFixed(1)} ${(-151 - Math.cos(angle) * reach).toFixed(1)}`;
});

/** What changes with the mask: the halo, the robe and the lights that it holds. */
function dress(halo: string, robe: string, trim: string, light: string): Limb[] {
  return [
    { ...HEAD, shapes: [glowing(light, halo), solid(trim, halo)] },
    {
      ...ARM,
      shapes: [
        solid(SILVER, 'M66-110 82-116 94-124 92-114 84-104 68-100Z'),
        solid(robe, 'M20-128Q40-128 50-112L72-114Q78-80 62-54Q50-84 26-92Z'),
        stroke(trim, 3.5, 'M69-111Q74-84 62-62'),
        glowing(light, ellipse(85, -136, 10)),
        flat('#ffffff', ellipse(85, -136, 5)),
      ],
    },
    {
      joint: [0, -124],
      stride: 5,
      poised: 3,
      struck: -4,
      shapes: [
        solid(LINING, 'M-30-70H30L40-14 22-24 10-4-4-20-22-6-28-24-42-16Z'),
        solid(robe, 'M-26-130H26Q30-80 50-28L30-36 18-18 0-32-18-18-30-36-50-28Q-30-80-26-130Z'),
        solid(LINING, 'M-9-122H9L13-46 0-34-13-46Z'),
        flat(trim, 'M0-104 5-96 0-88-5-96Z' + ellipse(0, -76, 4.5) + 'M0-64 5-56 0-48-5-56Z'),
        stroke(trim, 2.4, 'M-43-36-29-42-19-27M43-36 29-42 19-27'),
        solid(trim, 'M-36-124-20-134H20L36-124 20-112 0-106-20-112Z'),
      ],
    },
    {
      ...HEAD,
      shapes: [solid(LINING, 'M0-182Q27-176 27-146Q26-122 0-118Q-26-122-27-146Q-27-176 0-182Z')],
    },
  ];
}

const FACE = 'M0-173Q20-172 20-151Q18-130 0-123Q-18-130-20-151Q-20-172 0-173Z';

const sun: Limb[] = [
  ...dress(`M${RAYS.join(' ')}Z`, DAY, GOLD, SUNLIGHT),
  {
    ...HEAD,
    shapes: [
      solid(GOLD, FACE),
      flat(
        VOID,
        'M-16-153Q-10-161-3-151Q-10-147-16-153ZM16-153Q10-161 3-151Q10-147 16-153ZM-9-138Q0-134 9-138Q0-126-9-138Z',
      ),
      glowing('#ffffff', ellipse(-9, -153, 1.8) + ellipse(9, -153, 1.8)),
      flat('#b8402a', ellipse(0, -164, 3)),
    ],
  },
];

const moon: Limb[] = [
  ...dress('M-26-194A47 47 0 1 0 26-194A35 35 0 1 1-26-194Z', NIGHT, SILVER, MOONLIGHT),
  {
    ...HEAD,
    shapes: [
      solid(SILVER, FACE),
      stroke(VOID, 2.4, 'M-15-153Q-9-146-3-153M15-153Q9-146 3-153M-6-133Q0-138 6-133'),
      flat(NIGHT, 'M-10-147-7-140-10-137-13-140Z' + 'M2-169A5 5 0 1 0 2-160A6 6 0 0 1 2-169Z'),
    ],
  },
];

export const ORACLE: Puppet = [
  ...sun.map((limb) => ({ ...limb, without: MOON })),
  ...moon.map((limb) => ({ ...limb, with: MOON })),
];
