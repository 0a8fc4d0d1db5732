import { along, degrees, spread, type Curve } from '../kit/curves';
import { glow } from '../kit/light';
import { oval, place, shape, type Drawing } from '../kit/svg';
import { INK, IVORY } from './puppet';

export const GULLET = '#7d1c34';

/** Teeth along a jaw, which point down for a positive length. */
export function teeth(jaw: Curve, count: number, length: number): Drawing {
  return spread(count, (t, index) => {
    const { x, y } = along(jaw, t);
    const half = Math.abs(length) / 3.4;
    return shape(
      `M${x - half} ${y}l${half} ${length * (index % 3 ? 0.7 : 1.15)}l${half} ${-length * (index % 3 ? 0.7 : 1.15)}z`,
      IVORY,
    );
  });
}

/** Spines along one side of a curve, `from` and `to` away from its middle. */
export function crest(
  curve: Curve,
  from: number,
  to: number,
  count: number,
  colour: string,
): Drawing {
  return spread(count, (t) => {
    const { x, y, angle } = along(curve, t);
    const out = from + (to - from) * t;
    const tip = out + Math.sign(out) * (7 + Math.abs(out) * 0.3);
    return place(
      x,
      y,
      1,
      shape(`M-8 ${out * 0.8}L-2 ${tip}L8 ${out * 0.8}z`, colour),
      degrees(angle),
    );
  });
}

export function reptileEye(x: number, y: number): Drawing {
  return [
    glow(x, y, 16, '#ffc83d', 0.7),
    shape(`M${x - 7} ${y + 2}q5-9 14-6q-2 10-14 6z`, '#ffd84d'),
    oval(x, y - 0.5, 1.2, 3.6, INK),
  ];
}
