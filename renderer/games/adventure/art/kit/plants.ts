import { along, scatter, spread, taper, relief, type Curve } from './curves';
import { HEIGHT, WIDTH } from './light';
import { disc, line, place, shape, type Drawing, type Paint } from './svg';

const LEAF = 'M0 0Q5-4.5 13 0Q5 4.5 0 0z';

/** A feathered leaf 100 long, which points right and droops. */
function frond(colour: string): Drawing {
  const stem: Curve = [0, 0, 30, -22, 70, -20, 100, 12];
  const leaflets = spread(19, (t) => {
    const { x, y, angle } = along(stem, 0.1 + t * 0.88);
    const length = 7 + 19 * Math.sin(0.5 + t * 2.5);
    const blade = (turn: number): string =>
      `M${x - 3} ${y}l${Math.cos(angle + turn) * length} ${Math.sin(angle + turn) * length + 3}L${x + 3.5} ${y}z`;
    return blade(1) + blade(-0.65);
  });
  return [shape(leaflets.join(''), colour), shape(taper(stem, 3, 1), colour)];
}

/** About 200 high, leaning right. */
export function palm(colour: string, lean = 40): Drawing {
  const fan = (side: number, turns: number[]): Drawing =>
    turns.map((turn, index) =>
      place(lean, -170, side * (0.72 - index * 0.05), frond(colour), side * turn),
    );
  return [
    shape(taper([0, 0, 2, -60, lean * 0.4, -120, lean, -170], 12, 5), colour),
    fan(1, [-12, 22, -48, 55]),
    fan(-1, [0, -36, 36, -68]),
    disc(lean - 3, -163, 5, colour),
    disc(lean + 5, -164, 4.5, colour),
  ];
}

export function fern(colour: string): Drawing {
  return [-72, -42, -12].map((turn, index) => [
    place(0, 0, 1 - index * 0.08, frond(colour), turn),
    place(0, 0, -0.9 + index * 0.08, frond(colour), -turn - 6),
  ]);
}

/** A clump of broad, split leaves. */
export function broadleaf(colour: string, vein: string): Drawing {
  const leaf = [
    line('M0 0L40 0', colour, 2.5),
    shape(
      'M34 0C32-20 48-25 58-23L56-8L65-22Q74-21 80-17L75-5L86-14Q100-7 110 4Q98 12 86 16L76 6L79 19Q70 22 63 22L57 8L55 22C42 22 32 16 34 0z',
      colour,
    ),
    line('M36 0Q70-2 102 3', vein, 0.9),
  ];
  return [-158, -22, -122, -56, -88].map((turn, index) =>
    place(0, 0, 0.78 + (index % 3) * 0.12, leaf, turn),
  );
}

/** A rounded mass of leaves. */
export function foliage(x: number, y: number, radius: number, colour: string): Drawing {
  const leaves = scatter(x + y, Math.round(radius * 1.1), (roll, t) => {
    const [angle, reach] = [t * 2 * Math.PI, radius * roll(0.74, 1.02)];
    const [across, down] = [Math.cos(angle) * reach, Math.sin(angle) * reach * 0.55];
    return place(
      x + across,
      y + down,
      roll(0.6, 1.15),
      shape(LEAF, colour),
      t * 360 + roll(-50, 50),
    );
  });
  const arc = `a${radius * 0.9} ${radius * 0.5} 0 1 0`;
  return [
    shape(`M${x - radius * 0.9} ${y}${arc} ${radius * 1.8} 0${arc} ${-radius * 1.8} 0z`, colour),
    leaves,
  ];
}

/** Leaves that hang into the top of the frame, lowest at its sides. */
export function boughs(seed: number, y: number, colour: string): Drawing {
  return scatter(seed, 11, (roll, t) =>
    foliage(t * WIDTH, y - 70 * Math.sin(t * Math.PI) + roll(-14, 14), roll(48, 72), colour),
  );
}

/** A forest from afar: treetops across the frame, and here and there a palm. */
export function treeline(
  seed: number,
  y: number,
  size: number,
  paint: readonly [string, string],
): Drawing {
  const top = (t: number): number => y - size * 3.5 * relief(seed * 5 + t * 4);
  const crowns = scatter(seed, Math.round((WIDTH / size) * 1.3), (roll, t) => {
    const radius = size * roll(0.45, 1);
    return `L${t * WIDTH - radius} ${top(t)}a${radius} ${radius * 0.85} 0 0 1 ${2 * radius} 0`;
  });
  const palms = scatter(seed + 1, 5, (roll) => {
    const t = roll(0, 1);
    return place(
      t * WIDTH,
      top(t) + size,
      (size / 48) * roll(0.8, 1.2),
      palm(paint[0], roll(-40, 40)),
    );
  });
  return [palms, shape(`M-20 ${HEIGHT}V${y}${crowns.join('')}H${WIDTH + 20}V${HEIGHT}z`, paint)];
}

/** A giant of the forest, with buttress roots, whose crown is out of the frame. */
export function trunk(x: number, y: number, girth: number, paint: Paint): Drawing {
  const [g, sway] = [girth, Math.sin(x) * girth];
  const bole = `M${x - 2.2 * g} ${y}C${x - 0.7 * g} ${y - g} ${x - 0.5 * g} ${y - 2 * g} ${x - 0.5 * g} ${y * 0.55}Q${x - 0.5 * g} ${y * 0.25} ${x + sway - 0.4 * g} -5h${0.8 * g}Q${x + 0.4 * g} ${y * 0.25} ${x + 0.5 * g} ${y * 0.55}C${x + 0.6 * g} ${y - 2 * g} ${x + 0.8 * g} ${y - g} ${x + 2.3 * g} ${y}z`;
  const limb = taper(
    [x, y * 0.45, x - sway, y * 0.3, x - 3 * sway, y * 0.28, x - 4 * sway, -5],
    g * 0.55,
    g * 0.25,
  );
  return [shape(limb, typeof paint === 'string' ? paint : (paint[0] ?? '')), shape(bole, paint)];
}

export function vines(
  seed: number,
  left: number,
  right: number,
  length: number,
  colour: string,
): Drawing {
  return scatter(seed, Math.ceil((right - left) / 34), (roll) => {
    const [x, drop] = [roll(left, right), length * roll(0.45, 1)];
    const stem: Curve = [
      x,
      0,
      x + roll(-12, 12),
      drop * 0.4,
      x + roll(-12, 12),
      drop * 0.7,
      x,
      drop,
    ];
    const leaves = spread(Math.round(drop / 11), (t, index) => {
      const at = along(stem, t);
      return place(at.x, at.y, roll(0.45, 0.8), shape(LEAF, colour), index % 2 ? 40 : 140);
    });
    return [shape(taper(stem, 2, 0.8), colour), leaves];
  });
}

export function grass(
  left: number,
  right: number,
  y: number,
  height: number,
  colour: string,
): Drawing {
  const blades = scatter(left + y, Math.round((right - left) / 3), (roll) => {
    const [tall, lean] = [height * roll(0.35, 1), height * roll(-0.35, 0.45)];
    return `M${roll(left, right)} ${y}q0 ${-tall * 0.6} ${lean} ${-tall}q${1.5 - lean} ${tall * 0.4} ${3 - lean} ${tall}z`;
  });
  return shape(blades.join(''), colour);
}
