import { ellipse, flat, glowing, solid, stroke } from '#shared/print/puppet';
import type { Limb, Puppet } from '#shared/print/puppet';

const [WALL, DARK, PALE, MORTAR] = ['#a39d92', '#6c6866', '#c4bba8', '#57514d'];
const [ROOF, CLOTH, IRON, LIGHT, HOLE] = ['#41608c', '#b8402a', '#4a505c', '#ffc84f', '#211a18'];

const BODY = { joint: [0, -52], poised: -6, struck: 7 } satisfies Partial<Limb>;

/** One leg with its hip at `x`, whole and broken. The knee bends toward `out`. */
function leg(part: string, x: number, out: number, colour: string, stride: number): Limb[] {
  const [knee, joint] = [x + 20 * out, [x, -58] as [number, number]];
  const thigh = solid(colour, `M${x - 12} -62H${x + 12}L${knee + 10} -36H${knee - 10}Z`);
  const cap = [solid(IRON, ellipse(knee, -37, 9)), flat(PALE, ellipse(knee, -37, 2.5))];
  const shin = [
    solid(colour, `M${knee - 9} -36h18l3 26h-24Z`),
    stroke(MORTAR, 1.2, `M${knee - 10} -22h20m-10 0v10`),
    solid(colour, `M${knee - 13} -12h26l4 12h-34Z`),
  ];
  const rubble = solid(colour, `M${knee - 18} 0l5-11 9 3 5-9 9 7 5-2 4 12Z`);
  const stump = solid(colour, `M${knee - 9} -36h18l1 12-6-4-4 7-4-6-6 3Z`);
  const blow = out > 0 ? { poised: -42, struck: 8 } : {};
  return [
    { without: `broken ${part}`, joint, stride, ...blow, shapes: [thigh, ...shin, ...cap] },
    { with: `broken ${part}`, joint, stride: stride / 3, shapes: [rubble, thigh, stump, ...cap] },
  ];
}

function turret(x: number): Limb {
  return {
    ...BODY,
    shapes: [
      solid(PALE, `M${x - 13} -140h26v40l-8 16h-10l-8-16Z`),
      stroke(MORTAR, 1, `M${x - 13} -104h26m-26-28h26`),
      glowing(LIGHT, `M${x - 2} -126h4v15h-4Z`),
      solid(ROOF, `M${x - 18} -138l18-36 18 36Z`),
    ],
  };
}

export const KEEP: Puppet = [
  ...leg('hind-legs', -14, -0.4, DARK, -14),
  ...leg('fore-legs', 14, 0.4, DARK, 14),
  ...leg('hind-legs', -44, -1.3, WALL, 14),
  ...leg('fore-legs', 44, 1.3, WALL, -14),
  {
    ...BODY,
    stride: 2,
    shapes: [
      stroke(HOLE, 2, 'M0-170V-199'),
      solid(CLOTH, 'M-1-198Q-14-202-34-195L-25-191-33-185Q-14-190-1-185Z'),
      solid(WALL, 'M-22-160H22V-126H-22Z'),
      solid(PALE, 'M-27-177h11v7h10v-7h12v7h10v-7h11v19h-54Z'),
      glowing(LIGHT, 'M-4-140v-9q4-7 8 0v9Z'),
    ],
  },
  {
    ...BODY,
    shapes: [
      solid(DARK, 'M-60-64H60L48-48 30-50 16-42-6-46-24-42-36-50-50-48Z'),
      solid(WALL, 'M-52-122H52L57-60H-57Z'),
      stroke(
        MORTAR,
        1,
        'M-53-108H53M-54-96H54M-55-84H55M-56-72H56M-38-108v12M0-120v12M38-108v12M-44-84v12M44-84v12M-34-72v11M34-72v11M0-96v8',
      ),
      solid(PALE, 'M-56-138h14v8h11v-8h14v8h10v-8h14v8h10v-8h14v8h11v-8h14v20h-112Z'),
      flat('#62863f', 'M-56-61-55-80-50-72-46-78-43-68-36-70-33-61Z'),
    ],
  },
  {
    ...BODY,
    without: 'away',
    shapes: [
      flat(HOLE, 'M-36-113-10-104V-93H-30Q-36-98-36-113ZM36-113 10-104V-93H30Q36-98 36-113Z'),
      glowing(LIGHT, 'M-32-107-14-101V-96H-28ZM32-107 14-101V-96H28Z'),
      solid(PALE, 'M-27-58V-72Q-26-91 0-91T27-72V-58Z'),
      flat(HOLE, 'M-21-58V-72Q-20-85 0-85T21-72V-58Z'),
      glowing('#ff7a26', 'M-18-59Q0-76 18-59Z'),
      flat('#c9ced6', 'M-18-79-12-83-15-66ZM-8-85H-1L-4.5-66ZM1-85H8L4.5-66ZM12-83 18-79 15-66Z'),
    ],
  },
  {
    ...BODY,
    with: 'away',
    shapes: [solid(CLOTH, 'M-14-118H14V-78L0-68-14-78Z'), flat(LIGHT, 'M0-108 7-96 0-84-7-96Z')],
  },
  turret(-60),
  turret(60),
];
